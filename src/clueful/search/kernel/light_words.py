"""Refute a guess without looking at the light words, which may be most of the candidates.

A strategy for a node also serves its first few members, and costs them no more than it did. So the
value of a guess is at least its value for those alone, plus the least that the others can cost: two
guesses each, or one for the guess itself.

The strategy stays playable if no tier is cut in two, since a reserved word is played only where no
earlier member is left. With `only_candidates` it does not, and nothing is left out.
"""

from typing import NamedTuple

from clueful.search.kernel.bounds import total_weight
from clueful.search.kernel.language import compiled
from clueful.search.layout import Matrix, Node, Workspace
from clueful.search.thresholds import FEWEST_LIGHT


class Heavy(NamedTuple):
    #: How many members are not light, and the least that the light ones cost.
    size: int
    light_cost: int


@compiled
def heavy_part(w: Workspace, matrix: Matrix, node: Node, parts: int) -> Heavy:
    """The light members weigh at most one of `parts`. If they are few, none is left out."""
    spare, light, heaviest = total_weight(matrix, node) // parts, 0, 0
    heavy = whole = Heavy(node.size, 0)
    for i in range(node.size - 1, 2, -1):
        row, before = node.members[i], node.members[i - 1]
        light, heaviest = light + matrix.weights[row], max(heaviest, matrix.weights[row])
        if light > spare or w.only_candidates:
            break
        if not matrix.reserved[row] or w.tiers[matrix.words[row]] != w.tiers[matrix.words[before]]:
            heavy = Heavy(i, (2 * light - heaviest) << w.guess_bits)
    return heavy if node.size - heavy.size >= max(FEWEST_LIGHT, node.size // 4) else whole


@compiled
def first_members(node: Node, size: int) -> Node:
    return Node(node.members, size, node.turns, node.last_guess)
