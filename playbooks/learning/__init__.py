"""What teaches the game to a newcomer."""
