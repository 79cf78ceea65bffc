"""The MC's preparation, on private cards."""
