"""Keeps the catalogues in step with the messages in the source."""
