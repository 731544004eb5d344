"""A tournament's terms and results."""
