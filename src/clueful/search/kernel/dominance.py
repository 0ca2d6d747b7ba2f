"""Drop the guesses that a position does not need, and keep the rest in a small matrix.

A guess's tiles say which of its features the answer has, and nothing else. A feature that all the
candidates have, or none, says nothing. So if another guess has every telling feature of this one,
it splits the candidates, and any subset of them, at least as finely. Finer groups never cost more,
since the strategy for a group also serves its parts. The other guess then *dominates* this one,
unless this one could be the answer.

In hard mode a guess that reveals more also forbids more. There a dominator must have exactly the
same features, of those that any candidate has.

The same holds where reserved words matter. A group's strategy may play one, which a part without
that word may not. No part of two words needs it, so this takes four members: that word, and three
that come after it.
"""

from clueful.search.kernel.crowds import crowd_lanes
from clueful.search.kernel.intrinsics import (
    any_below,
    at,
    bit_and,
    extract_lane,
    first_below,
    invariant,
    load_part,
    lowest_bit,
    splat_part,
    store,
    xor,
)
from clueful.search.kernel.language import compiled
from clueful.search.kernel.patterns import (
    blocks_of,
    features_of,
    score_members,
)
from clueful.search.kernel.shelves import shelve_guesses
from clueful.search.layout import (
    EXCLUDED,
    FORCED,
    MOST_FEATURES,
    SLOT_BITS,
    Ids,
    Matrix,
    Node,
    Workspace,
)
from clueful.search.thresholds import INDEX_ROWS, LANES, PART
from clueful.search.values import INFINITY

# The index has a bit for each guess kept, in rows: every guess, those that are not excluded, those
# with each number of telling features, and those with each telling feature.
EVERY, NOT_EXCLUDED, FIRST_RANK = range(3)
FIRST_FEATURE = FIRST_RANK + MOST_FEATURES + 1
assert FIRST_FEATURE < INDEX_ROWS
CHUNK = 8 * PART  # guesses in a vector of the index, which uses 8 bits of each lane


@compiled
def reduce_matrix(w: Workspace, matrix: Matrix, node: Node, at_root: bool) -> tuple[Matrix, Node]:
    """The node on a matrix of its own. At the root, an excluded guess cannot dominate."""
    words = at(w.matrix_words, node.turns * w.max_columns)
    weights = at(w.matrix_weights, node.turns * w.max_rows)
    zobrist = at(w.matrix_zobrist, node.turns * w.max_rows)
    for i in range(node.size):
        row = node.members[i]
        words[i] = matrix.words[row]
        weights[i] = matrix.weights[row]
        zobrist[i] = matrix.zobrist[row]
    columns = node.size if w.only_candidates else _choose_guesses(w, matrix, node, words, at_root)

    invariant(columns <= matrix.columns)
    blocks = blocks_of(columns)
    letters = at(w.matrix_letters, node.turns * w.max_columns * w.length)
    reserved = at(w.matrix_reserved, node.turns * w.max_columns)

    needed, patterns = blocks * node.size * LANES, at(w.arena, matrix.arena_used)
    rows = node.size if matrix.arena_used + needed <= w.arena_size else 0
    used, crowd_rows = matrix.arena_used + blocks * rows * LANES, 0
    if used + crowd_lanes(node.size) <= w.arena_size:
        used, crowd_rows = used + crowd_lanes(node.size), node.size
    capacities = at(w.matrix_capacities, node.turns * (w.max_columns // LANES))
    w.crowd_counts[node.turns] = 0
    reduced = Matrix(
        columns,
        words,
        letters,
        reserved,
        weights,
        zobrist,
        rows,
        patterns,
        capacities,
        crowd_rows,
        used,
        node.turns,
    )
    whole = Node(w.counting, node.size, node.turns, node.last_guess)
    fill_matrix(w, reduced, whole)
    return reduced, whole


@compiled
def fill_matrix(w: Workspace, matrix: Matrix, whole: Node) -> None:
    """Work out the rest of a matrix from its words."""
    for block in range(blocks_of(matrix.columns)):
        letters = at(matrix.letters, block * w.length * LANES)
        for lane in range(LANES):
            word = matrix.words[min(block * LANES + lane, matrix.columns - 1)]
            matrix.reserved[block * LANES + lane] = -min(w.tiers[word], 1)
            for i in range(w.length):
                letters[i * LANES + lane] = features_of(w, word)[i] >> SLOT_BITS
        matrix.capacities[block] = INFINITY
        if matrix.rows:
            score_members(
                w, matrix, whole, letters, -1, at(matrix.patterns, block * matrix.rows * LANES)
            )


@compiled
def _choose_guesses(w: Workspace, matrix: Matrix, node: Node, words: Ids, at_root: bool) -> int:
    """Append to the members in `words` each legal guess that has no dominator, and count them."""
    twins_only = w.hard != 0 or has_reserved_probes(matrix, node)
    features, rows = _number_features(w, matrix, node, twins_only)
    count = shelve_guesses(w, matrix, node, features)
    indexed = rows <= INDEX_ROWS  # a script with thousands of letters may overflow the index
    for column in range(node.size if indexed else 0):
        _enter(w, words[column], _list_rows(w, words[column]), column, rows)
    columns, shelf, first = node.size, 0, 0
    for i in range(count):
        while w.shelf_ends[shelf] <= i:
            shelf, first = shelf + 1, columns * twins_only
        word = w.shelved[i]
        rank = _list_rows(w, word)
        flag, dominator = w.root_flags[word] if at_root else EXCLUDED, -1
        if indexed and flag != FORCED:
            among = EVERY if flag == EXCLUDED else NOT_EXCLUDED
            alike = FIRST_RANK + rank if twins_only else EVERY  # a twin has no other feature
            dominator = _find_dominator(w, among, alike, first, columns, rows)
        if dominator < 0:
            if indexed:
                _enter(w, word, rank, columns, rows)
            words[columns] = word
            columns += 1
        elif at_root:
            w.dominators[word] = words[dominator]
    for i in range(features):
        feature = w.features_met[i]
        w.feature_keys[feature] = w.feature_rows[feature] = w.feature_shelves[feature] = 0
    return columns


@compiled
def has_reserved_probes(matrix: Matrix, node: Node) -> bool:
    for i in range(node.size - 3):  # noqa: SIM110  # Numba has no generators here
        if matrix.reserved[node.members[i]]:
            return True
    return False


@compiled
def _number_features(w: Workspace, matrix: Matrix, node: Node, twins_only: bool) -> tuple[int, int]:
    """Give each telling feature a row of the index. Count the features met, and the rows."""
    features = everyone = 0
    for i in range(node.size):
        zobrist = matrix.zobrist[node.members[i]]
        own = features_of(w, matrix.words[node.members[i]])
        everyone ^= zobrist
        for slot in range(2 * w.length):
            w.features_met[features] = own[slot]
            features += w.feature_keys[own[slot]] == 0
            w.feature_keys[own[slot]] ^= zobrist
            w.feature_shelves[own[slot]] += 1
    rows = FIRST_FEATURE
    for i in range(features):
        feature, row = w.features_met[i], rows
        if not twins_only and rows <= INDEX_ROWS:
            # Features that divide the candidates in the same way are one feature.
            key = min(w.feature_keys[feature], w.feature_keys[feature] ^ everyone)
            if w.feature_keys[feature] == everyone:
                continue
            w.row_keys[rows], row = key, FIRST_FEATURE
            while w.row_keys[row] != key:
                row += 1
        w.feature_rows[feature] = row
        rows += row == rows
    return features, rows


@compiled
def _list_rows(w: Workspace, word: int) -> int:
    """Note where a word's features are in a chunk of the index, and count the telling ones."""
    features, rank = features_of(w, word), 0
    for slot in range(2 * w.length):
        row = w.feature_rows[features[slot]]  # one that tells nothing has the row EVERY
        w.word_rows[slot], rank = row * PART, rank + (row != EVERY)
    return rank


@compiled
def _enter(w: Workspace, word: int, rank: int, column: int, rows: int) -> None:
    """After `_list_rows`, put a word in the index."""
    chunk = at(w.feature_index, column // CHUNK * rows * PART)
    if column % CHUNK == 0:
        for row in range(rows):
            store(chunk, row * PART, splat_part(chunk, 0))
    if w.tiers[word]:
        return  # it cannot always stand in for another
    cell, bit = at(chunk, column % CHUNK // 8), 1 << column % 8
    cell[EVERY * PART] |= bit
    cell[NOT_EXCLUDED * PART] |= 0 if w.root_flags[word] == EXCLUDED else bit
    cell[(FIRST_RANK + rank) * PART] |= bit
    for slot in range(2 * w.length):
        cell[w.word_rows[slot]] |= bit


@compiled
def _find_dominator(
    w: Workspace, among: int, alike: int, start: int, columns: int, rows: int
) -> int:
    """After `_list_rows`, the first column with those rows and the two given, or -1.

    Columns before `start` need not be looked at.
    """
    for first in range(start - start % CHUNK, columns, CHUNK):
        chunk = at(w.feature_index, first // CHUNK * rows * PART)
        bits = bit_and(load_part(chunk, among * PART), load_part(chunk, alike * PART))
        for slot in range(0, 2 * w.length, 2):
            both = bit_and(
                load_part(chunk, w.word_rows[slot]), load_part(chunk, w.word_rows[slot + 1])
            )
            bits = bit_and(bits, both)
        if any_below(xor(bits, 0xFF), 0xFF):
            lane: int = first_below(xor(bits, 0xFF), 0xFF)
            bit: int = lowest_bit(extract_lane(bits, lane))
            return first + 8 * lane + bit
    return -1
