"""Words and pictures between the MC and the players."""
