"""Questions in a player's terms: what fits, what to guess, and how well a game was played."""
