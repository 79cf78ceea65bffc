"""What whoever runs the server does with its database: back up, restore, upgrade and move."""
