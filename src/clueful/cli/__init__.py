"""The terminal: read what a person typed, and show a result."""

from clueful.cli.commands import main

__all__ = ["main"]
