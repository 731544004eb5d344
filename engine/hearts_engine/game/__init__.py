"""A whole game: `decide` turns a command into events, and `evolve` folds them into its state."""
