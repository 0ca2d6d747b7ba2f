"""The rules, for a block of guesses at once: their patterns, and which of them may be played.

A pattern is a row of tiles in base 3, with green as 2 and the first tile highest.
"""

from clueful.search.kernel.intrinsics import (
    add,
    at,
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
from clueful.search.kernel.language import compiled
from clueful.search.layout import SLOT_BITS, STAMP, Block, Ids, Lanes, Matrix, Node, Workspace
from clueful.search.thresholds import LANES, PART


@compiled
def features_of(w: Workspace, word: int) -> Ids:
    features: Ids = at(w.features, word * 2 * w.length)
    return features


@compiled
def blocks_of(columns: int) -> int:
    return (columns + LANES - 1) // LANES


@compiled
def score_members(
    w: Workspace, matrix: Matrix, node: Node, letters: Lanes, block: int, out: Lanes
) -> None:
    """Write the pattern that each guess in a block gets from each member.

    A tile depends only on where the answer has that tile's letter. So a pattern is the sum of what
    the answer's placings give, and the members share most of theirs. Those of the root's first
    blocks are kept. For any other `letters`, `block` is -1.
    """
    w.counters[STAMP] += 1
    stamp, length, first = w.counters[STAMP], w.length, 0
    if 0 <= block < w.kept_blocks:
        stamp, first = 1, (1 + block) * w.placing_count
    given, stamps = at(w.placing_patterns, first * LANES), at(w.placing_stamps, first)
    for i in range(node.size):
        row = node.members[i]
        own = at(w.word_placings, matrix.words[row] * length)
        for k in range(length):
            if stamps[own[k]] != stamp:
                stamps[own[k]] = stamp
                _score_placing(letters, length, w.placings[own[k]], at(given, own[k] * LANES))
        for part in range(0, LANES, PART):
            pattern = load_part(given, own[0] * LANES + part)
            for k in range(1, length):
                pattern = add(pattern, load_part(given, own[k] * LANES + part))
            store(out, row * LANES + part, pattern)


@compiled
def _score_placing(letters: Lanes, length: int, placing: int, out: Lanes) -> None:
    """Write each guess's pattern, with every tile gray but those of the placing's letter."""
    letter = placing >> length
    for part in range(0, LANES, PART):
        pattern = spare = splat_part(letters, 0)  # `spare` counts the copies that are not green
        for i in range(length):
            if placing >> i & 1:
                spare = add(spare, lane_min(xor(load_part(letters, i * LANES + part), letter), 1))
        for i in range(length):
            other = xor(load_part(letters, i * LANES + part), letter)
            tile = subtract_saturated(splat_part(letters, 1), other)
            if placing >> i & 1:
                tile = add(tile, tile)
            else:
                tile = lane_min(tile, spare)
                spare = subtract(spare, tile)
            pattern = add(multiply(pattern, 3), tile)
        store(out, part, pattern)


@compiled
def patterns_of(w: Workspace, matrix: Matrix, node: Node, block: int) -> Lanes:
    """The members' patterns for one block of guesses, as [row][lane]."""
    if matrix.rows:
        patterns: Lanes = at(matrix.patterns, block * matrix.rows * LANES)
        return patterns
    letters = at(matrix.letters, block * w.length * LANES)
    score_members(w, matrix, node, letters, -1 if matrix.turns else block, w.bare_patterns)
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
def barred_lanes(w: Workspace, matrix: Matrix, block: int, required: int) -> Block:
    """All ones for each guess in a block that is illegal or reserved, and 0 for the others."""
    reserved = load(matrix.reserved, block * LANES)
    barred: Block = lane_max(illegal_lanes(w, matrix, block, required), reserved)
    return barred


@compiled
def illegal_lanes(w: Workspace, matrix: Matrix, block: int, required: int) -> Block:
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
    illegal: Block = subtract(splat(letters, 0), lane_min(lacking, 1))
    return illegal
