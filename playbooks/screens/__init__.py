"""Which template each page shows, and what it needs beyond the view."""
