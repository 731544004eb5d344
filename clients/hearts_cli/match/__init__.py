"""A match of `hearts arena`."""
