"""The table service: players, commands and streams. It alone writes game events."""
