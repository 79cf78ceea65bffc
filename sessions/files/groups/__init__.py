"""A whole group as one file."""
