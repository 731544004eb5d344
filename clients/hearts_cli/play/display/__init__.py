"""What the player sees of a live game."""
