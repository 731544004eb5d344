"""Games in memory, and the way of a command. Start at `live_game.py`."""
