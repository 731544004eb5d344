"""Signing in to a server, as a player or as its operator."""
