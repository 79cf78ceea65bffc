"""From a table's snapshot to HTML, for a fresh page and for an update alike. No HTTP here."""
