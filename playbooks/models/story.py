"""The story's rows."""
