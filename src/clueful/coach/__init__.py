"""A player's questions: what to guess, and how well a game was played."""
