"""The window: a page, and the JSON API that it calls."""
