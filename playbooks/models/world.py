"""The world's rows."""
