"""Builds the static site. It runs on a computer, and needs no Django settings."""
