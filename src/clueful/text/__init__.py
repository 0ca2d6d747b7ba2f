"""A person's text: their files, the lines in them, and their words in our messages."""
