"""The calls that stay open: `Watch` and `Session`."""
