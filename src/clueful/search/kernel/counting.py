"""Counting the search's work, and stopping it."""

from clueful.search.kernel.intrinsics import call, load_acquire
from clueful.search.kernel.language import compiled
from clueful.search.kernel.patterns import blocks_of
from clueful.search.layout import NODE_LIMIT, NODES, SLICE_END, STOP, Matrix, Node, Workspace
from clueful.search.thresholds import MOST_PAIRWISE, SLICE_NODES

# In comparisons of two blocks: the cost of scoring a member, and of trying a guess.
SCORING, WORK_PER_NODE = 32, 4096


@compiled
def stopped(w: Workspace) -> bool:
    """Whether the search must stop. From then on nothing is saved, and results mean nothing."""
    if w.counters[NODES] >= w.counters[SLICE_END]:
        # A scan is counted before it begins. One slice at a time spreads a long one's over it.
        w.counters[SLICE_END] += SLICE_NODES
        call(w.end_slice)
    stop: int = load_acquire(w.shared, STOP)
    return stop != 0 or w.counters[NODES] > w.counters[NODE_LIMIT]


@compiled
def count_scan(w: Workspace, matrix: Matrix, node: Node) -> None:
    """A scan of every guess counts by its size, so that a budget of nodes bounds the time too."""
    work = blocks_of(matrix.columns) * node.size * min(node.size + SCORING, MOST_PAIRWISE)
    w.counters[NODES] += 1 + work // WORK_PER_NODE
