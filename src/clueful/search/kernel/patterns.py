"""The rules, for a block of guesses at once: their patterns, and which are legal in hard mode.

A pattern is a row of tiles in base 3, with green as 2 and the first tile highest.
"""

from typing import Any

from clueful.search.kernel.intrinsics import (
    at,
    compiled,
    filled,
    least,
    load,
    minus,
    minus_capped,
    most,
    plus,
    store,
    times,
    xor,
)
from clueful.search.layout import LANES, SLOT_BITS, Ids, Lanes, Level, Node, Workspace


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
    pattern = filled(letters, 0)
    for i in range(length):
        letter = load(letters, i * LANES)
        spare = taken = filled(letters, 0)
        for j in range(length):
            guessed, actual = load(letters, j * LANES), answer[j] >> SLOT_BITS
            missed = least(xor(guessed, actual), 1)
            spare = plus(spare, minus_capped(missed, xor(letter, actual)))
            if j < i:
                taken = plus(taken, minus_capped(missed, xor(letter, guessed)))
        yellow = least(minus_capped(spare, taken), 1)
        green = minus_capped(filled(letters, 1), xor(letter, answer[i] >> SLOT_BITS))
        pattern = plus(times(pattern, 3), most(plus(green, green), yellow))
    store(out, 0, pattern)


@compiled
def score_members(w: Workspace, level: Level, node: Node, letters: Lanes, tile: Lanes) -> None:
    for i in range(node.size):
        row = node.members[i]
        score_block(letters, features_of(w, level.words[row]), w.length, at(tile, row * LANES))


@compiled
def tile_of(w: Workspace, level: Level, node: Node, block: int) -> Lanes:
    """The members' patterns for one block of guesses, as [row][lane]."""
    if level.rows:
        tile: Lanes = at(level.patterns, block * level.rows * LANES)
        return tile
    score_members(w, level, node, at(level.letters, block * w.length * LANES), w.tile)
    return w.tile


@compiled
def list_required(w: Workspace, level: Level, node: Node) -> int:
    """Put the features that hard mode demands in `w.required`, and count them.

    A guess reveals the features that it shares with the answer. A legal guess has all that were
    revealed before it, so the last guess alone says what is required.
    """
    if node.after < 0:
        return 0
    guess, answer = features_of(w, node.after), features_of(w, level.words[node.members[0]])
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
def illegal_lanes(w: Workspace, level: Level, block: int, required: int) -> Any:
    """All ones for each guess in a block that lacks a required feature, and 0 for the others."""
    letters = at(level.letters, block * w.length * LANES)
    lacking = filled(letters, 0)
    for r in range(required):
        letter, slot = w.required[r] >> SLOT_BITS, w.required[r] & ((1 << SLOT_BITS) - 1)
        if slot < w.length:
            lacking = most(lacking, xor(load(letters, slot * LANES), letter))
        else:
            others = filled(letters, 0)
            for i in range(w.length):
                others = plus(others, least(xor(load(letters, i * LANES), letter), 1))
            lacking = most(lacking, minus_capped(others, 2 * w.length - slot - 1))
    return minus(filled(letters, 0), least(lacking, 1))
