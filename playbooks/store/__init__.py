"""A city to and from its rows."""
