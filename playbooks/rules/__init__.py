"""The rules of Gray City, free of Django."""
