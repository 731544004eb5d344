"""Replays and reviews of games, from the server or from a file."""
