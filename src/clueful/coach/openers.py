"""Where the manual has `rank`. Nothing in the package imports this."""

from clueful.study.openers.ranking import rank

__all__ = ["rank"]
