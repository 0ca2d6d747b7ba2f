"""A researcher's questions: how whole strategies and first guesses compare."""
