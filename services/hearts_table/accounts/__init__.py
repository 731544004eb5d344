"""Who the players are, and how much each may ask."""
