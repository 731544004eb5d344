"""The results of a daily deal."""
