"""Tournaments: the same deals for everyone, with the same replies from the bots. The daily is one too."""
