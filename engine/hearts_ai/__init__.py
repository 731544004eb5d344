"""The bots' minds: a seat's view in, a choice out. `bots.choose` is the way in."""
