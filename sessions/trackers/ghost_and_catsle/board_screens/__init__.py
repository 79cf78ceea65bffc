"""The view's `map`, arranged for the templates in `ghost-and-catsle/map/`."""
