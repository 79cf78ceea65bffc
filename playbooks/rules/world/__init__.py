"""What the table makes together: the prologue, the map and the drawings."""
