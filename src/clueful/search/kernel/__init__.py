"""The compiled part of the search. Only the process that compiles it imports it."""
