"""The window over HTTP, on loopback."""
