"""A table as a file: its format, writing one, and opening one as a new table."""
