"""Medium: a club player's rules of thumb. `passing` and `play` are the ways in."""
