"""Reaching the server, and staying connected through outages and expired tokens."""
