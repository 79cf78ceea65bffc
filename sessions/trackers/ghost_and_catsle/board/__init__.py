"""The castle map, which is optional: its tiles, its rooms and doors, and the pawns in them."""
