"""The rules, for a block of guesses at once: their patterns, and which of them may be played.

A pattern is a row of tiles in base 3, with green as 2 and the first tile highest.
"""

from typing import Any

from clueful.search.kernel.intrinsics import (
    add,
    at,
    compiled,
    lane_max,
    lane_min,
    load,
    load_part,
    multiply,
    splat,
    splat_part,
    store,
    subtract,
    subtract_saturated,
    xor,
)
from clueful.search.layout import SLOT_BITS, Ids, Lanes, Matrix, Node, Workspace
from clueful.search.thresholds import LANES, PART


@compiled
def features_of(w: Workspace, word: int) -> Ids:
    features: Ids = at(w.features, word * 2 * w.length)
    return features


@compiled
def blocks_of(columns: int) -> int:
    return (columns + LANES - 1) // LANES


@compiled
def score_block(letters: Lanes, answer: Ids, length: int, out: Lanes) -> None:
    """Write the pattern that each guess in a block gets from one answer."""
    for part in range(0, LANES, PART):
        store(out, part, _scored(at(letters, part), answer, length))


@compiled
def _scored(letters: Lanes, answer: Ids, length: int) -> Any:
    pattern = splat_part(letters, 0)
    for i in range(length):
        letter = load_part(letters, i * LANES)
        # The answer's copies of it that are not green, and those that earlier tiles have taken.
        spare = taken = splat_part(letters, 0)
        for j in range(length):
            guessed, actual = load_part(letters, j * LANES), answer[j] >> SLOT_BITS
            missed = lane_min(xor(guessed, actual), 1)
            spare = add(spare, subtract_saturated(missed, xor(letter, actual)))
            if j < i:
                taken = add(taken, subtract_saturated(missed, xor(letter, guessed)))
        yellow = lane_min(subtract_saturated(spare, taken), 1)
        green = subtract_saturated(splat_part(letters, 1), xor(letter, answer[i] >> SLOT_BITS))
        pattern = add(multiply(pattern, 3), lane_max(add(green, green), yellow))
    return pattern


@compiled
def score_members(w: Workspace, matrix: Matrix, node: Node, letters: Lanes, out: Lanes) -> None:
    for i in range(node.size):
        row = node.members[i]
        score_block(letters, features_of(w, matrix.words[row]), w.length, at(out, row * LANES))


@compiled
def patterns_of(w: Workspace, matrix: Matrix, node: Node, block: int) -> Lanes:
    """The members' patterns for one block of guesses, as [row][lane]."""
    if matrix.rows:
        patterns: Lanes = at(matrix.patterns, block * matrix.rows * LANES)
        return patterns
    score_members(w, matrix, node, at(matrix.letters, block * w.length * LANES), w.bare_patterns)
    return w.bare_patterns


@compiled
def gather(w: Workspace, node: Node, patterns: Lanes, lane: int) -> Lanes:
    """The members' patterns for one guess of a block. Gathered first, they are counted faster."""
    members, own = node.members, w.guess_patterns
    for i in range(node.size):
        own[i] = patterns[members[i] * LANES + lane]
    return own


@compiled
def list_required(w: Workspace, matrix: Matrix, node: Node) -> int:
    """Put the features that hard mode demands in `w.required`, and count them.

    A guess reveals the features that it shares with the answer. A legal guess has all that were
    revealed before it, so the last guess alone says what is required.
    """
    if node.last_guess < 0:
        return 0
    guess, answer = features_of(w, node.last_guess), features_of(w, matrix.words[node.members[0]])
    length, count = w.length, 0
    for i in range(length):
        shared = False
        for j in range(length, 2 * length):
            shared |= guess[length + i] == answer[j]
        w.required[count] = guess[i]
        count += guess[i] == answer[i]
        w.required[count] = guess[length + i]
        count += shared
    return count


@compiled
def is_playable(w: Workspace, matrix: Matrix, node: Node, member: int) -> bool:
    """Whether a member may be guessed. The first always may."""
    if not matrix.reserved[member]:
        return True
    return bool(w.tiers[matrix.words[member]] == w.tiers[matrix.words[node.members[0]]])


@compiled
def barred_lanes(w: Workspace, matrix: Matrix, block: int, required: int) -> Any:
    """All ones for each guess in a block that is illegal or reserved, and 0 for the others."""
    return lane_max(illegal_lanes(w, matrix, block, required), load(matrix.reserved, block * LANES))


@compiled
def illegal_lanes(w: Workspace, matrix: Matrix, block: int, required: int) -> Any:
    """All ones for each guess in a block that lacks a required feature, and 0 for the others."""
    letters = at(matrix.letters, block * w.length * LANES)
    lacking = splat(letters, 0)
    for r in range(required):
        letter, slot = w.required[r] >> SLOT_BITS, w.required[r] & ((1 << SLOT_BITS) - 1)
        if slot < w.length:
            lacking = lane_max(lacking, xor(load(letters, slot * LANES), letter))
        else:
            others = splat(letters, 0)
            for i in range(w.length):
                others = add(others, lane_min(xor(load(letters, i * LANES), letter), 1))
            # It needs slot - length + 1 copies, so at most this many letters may be others.
            lacking = lane_max(lacking, subtract_saturated(others, 2 * w.length - slot - 1))
    return subtract(splat(letters, 0), lane_min(lacking, 1))
