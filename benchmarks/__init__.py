"""Measurements of a whole system. Each starts its own: `python -m benchmarks.NAME`."""
