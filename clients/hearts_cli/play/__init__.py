"""A live game in the terminal. `session` runs it from signing in to saying goodbye."""
