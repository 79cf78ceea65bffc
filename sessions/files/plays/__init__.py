"""Lists of plays, to and from spreadsheets and BG Stats. See docs/moving-plays.md."""
