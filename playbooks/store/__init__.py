"""Between a table's state, which the rules use, and its rows."""
