"""Where the manual has `rank` and `rank_pairs`. Nothing in the package imports this."""

from clueful.study.openers.pairs import rank_pairs
from clueful.study.openers.ranking import rank

__all__ = ["rank", "rank_pairs"]
