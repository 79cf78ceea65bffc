"""What whoever runs the server does with it: back up, restore, upgrade, and the host's page."""
