"""How the bots choose, advise and review, each from one seat's view. Start at `bots.choose`."""
