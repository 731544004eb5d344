"""The bot service: stateless workers that answer a seat's view with a move."""
