"""From a group's plays to its figures, with no database. docs/statistics.md defines them."""
