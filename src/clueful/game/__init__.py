"""A game and its positions. Nothing here searches."""
