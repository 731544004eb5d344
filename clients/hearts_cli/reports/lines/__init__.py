"""Two lines of play through the same cards: a daily's, or those of a tournament's deal."""
