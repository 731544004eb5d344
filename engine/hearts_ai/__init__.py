"""The bots' minds."""
