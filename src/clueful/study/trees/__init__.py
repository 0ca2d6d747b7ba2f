"""Whole strategies: building, writing, reading and checking them."""
