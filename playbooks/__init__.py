"""Cats in the Gray City."""
