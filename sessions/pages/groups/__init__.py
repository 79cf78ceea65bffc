"""A group's pages, under `/g/KEY/`."""
