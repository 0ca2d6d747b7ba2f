"""A person's text: their files, the records in them, and their words in our messages."""
