"""Measures the real server on loopback: `python -m benchmarks`."""
