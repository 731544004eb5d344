"""Generates the manual's reference pages from the source. `make docs` runs it."""
