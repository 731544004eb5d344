"""Matches between bots and outside engines, with no server: what `hearts arena` runs."""
