"""The window: a page, what it is told, and the server that carries that to it."""
