"""The value of a position, on integers and arrays. `docs/search.md` explains the method."""
