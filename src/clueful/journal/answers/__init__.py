"""Where past answers come from: a file, or the Times' service."""
