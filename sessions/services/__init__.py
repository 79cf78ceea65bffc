"""Plain synchronous functions between the pure engine and the database."""
