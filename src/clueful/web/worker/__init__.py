"""The window with no server: Python in a browser's worker. `static/` has the scripts around it."""
