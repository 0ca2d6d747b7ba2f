"""The terminal: read what a person typed, and show a result."""

from clueful.cli.app import main

__all__ = ["main"]
