"""The daily: one deal for everyone, with the same replies from the bots."""
