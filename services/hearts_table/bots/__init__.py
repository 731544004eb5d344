"""The table's side of the bot service: moves, hints and reviews."""
