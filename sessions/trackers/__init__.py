"""One package for each board game. Each exposes `game`, and is found by scanning."""
