"""Drop the guesses that a position does not need, and keep the rest in a small matrix.

A guess's tiles say which of its features the answer has, and nothing else. A feature that all the
candidates have, or none, says nothing. So if another guess has every telling feature of this one,
it splits the candidates, and any subset of them, at least as finely. Finer groups never cost more,
since the strategy for a group also serves its parts. The other guess can then stand in for this
one, unless this one could be the answer.

In hard mode a guess that reveals more also forbids more. There a stand-in must have exactly the
same features, of those that any candidate has.
"""

from clueful.search.kernel.intrinsics import (
    at,
    both,
    compiled,
    first_below,
    load,
    store,
    xor,
)
from clueful.search.kernel.patterns import (
    blocks_of,
    features_of,
    illegal_lanes,
    list_required,
    score_members,
)
from clueful.search.layout import (
    BARRED,
    INDEX_ROWS,
    INVITED,
    LANES,
    SLOT_BITS,
    Ids,
    Level,
    Node,
    Workspace,
)

# The index has a bit for each guess kept, in rows: every guess, those that are not barred, those
# with each number of telling features, and those with each telling feature.
EVERY, UNBARRED, FIRST_RANK, FIRST_FEATURE = 0, 1, 2, 23
CHUNK = 8 * LANES


@compiled
def narrow(w: Workspace, level: Level, node: Node, contest: bool) -> tuple[Level, Node]:
    """The node on a level of its own. In a contest, no barred guess stands in for a free one."""
    words = at(w.level_words, node.turns * w.max_columns)
    weights = at(w.level_weights, node.turns * w.max_rows)
    salts = at(w.level_salts, node.turns * w.max_rows)
    for i in range(node.size):
        row = node.members[i]
        words[i], weights[i], salts[i] = level.words[row], level.weights[row], level.salts[row]
    columns = node.size if w.only_candidates else _choose_guesses(w, level, node, words, contest)

    blocks, letters = blocks_of(columns), at(w.level_letters, node.turns * w.max_columns * w.length)
    for column in range(blocks * LANES):
        features = features_of(w, words[min(column, columns - 1)])
        first = column // LANES * w.length * LANES + column % LANES
        for i in range(w.length):
            letters[first + i * LANES] = features[i] >> SLOT_BITS

    needed, patterns = blocks * node.size * LANES, at(w.arena, level.arena_used)
    rows = node.size if level.arena_used + needed <= w.arena_size else 0
    used = level.arena_used + blocks * rows * LANES
    narrowed = Level(columns, words, letters, weights, salts, rows, patterns, used, node.turns)
    whole = Node(w.counting, node.size, node.turns, node.after)
    for block in range(blocks if rows else 0):
        tile = at(patterns, block * rows * LANES)
        score_members(w, narrowed, whole, at(letters, block * w.length * LANES), tile)
    return narrowed, whole


@compiled
def _choose_guesses(w: Workspace, level: Level, node: Node, words: Ids, contest: bool) -> int:
    """Append to the members in `words` each legal guess that has no stand-in, and count them."""
    features, rows = _number_features(w, level, node)
    _rank_guesses(w, level, node)
    indexed = rows <= INDEX_ROWS  # a script with thousands of letters may overflow the index
    for column in range(node.size if indexed else 0):
        _enter(w, words[column], column, rows)
    columns = node.size
    for rank in range(2 * w.length, -1, -1):  # a stand-in has at least as many features
        for i in range(w.rank_sizes[rank]):
            word = w.ranked[rank * w.max_columns + i]
            standing, stand_in = w.standing[word] if contest else BARRED, -1
            if indexed and standing != INVITED:
                among = EVERY if standing == BARRED else UNBARRED
                stand_in = _find_stand_in(w, word, rank, among, columns, rows)
            if stand_in < 0:
                if indexed:
                    _enter(w, word, columns, rows)
                words[columns] = word
                columns += 1
            elif contest:
                w.stand_ins[word] = words[stand_in]
    for i in range(features):
        w.feature_keys[w.feature_list[i]] = w.feature_rows[w.feature_list[i]] = 0
    return columns


@compiled
def _number_features(w: Workspace, level: Level, node: Node) -> tuple[int, int]:
    """Give each telling feature a row of the index. Count the features met, and the rows."""
    features = everyone = 0
    for i in range(node.size):
        salt, own = level.salts[node.members[i]], features_of(w, level.words[node.members[i]])
        everyone ^= salt
        for slot in range(2 * w.length):
            w.feature_list[features] = own[slot]
            features += w.feature_keys[own[slot]] == 0
            w.feature_keys[own[slot]] ^= salt
    rows = FIRST_FEATURE
    for i in range(features):
        feature, row = w.feature_list[i], rows
        if not w.hard and rows <= INDEX_ROWS:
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
def _rank(w: Workspace, word: int) -> int:
    features, rank = features_of(w, word), 0
    for slot in range(2 * w.length):
        rank += w.feature_rows[features[slot]] != EVERY
    return rank


@compiled
def _rank_guesses(w: Workspace, level: Level, node: Node) -> None:
    """Sort the legal guesses that are not members by their number of telling features."""
    for rank in range(2 * w.length + 1):
        w.rank_sizes[rank] = 0
    required, member = list_required(w, level, node), 0
    for block in range(blocks_of(level.columns)):
        store(w.block, 0, illegal_lanes(w, level, block, required))
        while member < node.size and node.members[member] < (block + 1) * LANES:
            w.block[node.members[member] % LANES] = 1
            member += 1
        for lane in range(min(LANES, level.columns - block * LANES)):
            if not w.block[lane]:
                word = level.words[block * LANES + lane]
                rank = _rank(w, word)
                w.ranked[rank * w.max_columns + w.rank_sizes[rank]] = word
                w.rank_sizes[rank] += 1


@compiled
def _enter(w: Workspace, word: int, column: int, rows: int) -> None:
    chunk = at(w.feature_index, column // CHUNK * rows * LANES)
    if column % CHUNK == 0:
        for row in range(rows):
            store(chunk, row * LANES, 0)
    cell, bit = at(chunk, column % CHUNK // 8), 1 << column % 8
    cell[EVERY * LANES] |= bit
    cell[UNBARRED * LANES] |= 0 if w.standing[word] == BARRED else bit
    cell[(FIRST_RANK + _rank(w, word)) * LANES] |= bit
    features = features_of(w, word)
    for slot in range(2 * w.length):
        cell[w.feature_rows[features[slot]] * LANES] |= bit


@compiled
def _find_stand_in(w: Workspace, word: int, rank: int, among: int, columns: int, rows: int) -> int:
    """The column of a guess that has all the telling features of `word`, or -1."""
    features = features_of(w, word)
    for first in range(0, columns, CHUNK):
        chunk = at(w.feature_index, first // CHUNK * rows * LANES)
        bits = load(chunk, among * LANES)
        if w.hard:
            bits = both(bits, load(chunk, (FIRST_RANK + rank) * LANES))
        for slot in range(2 * w.length):
            bits = both(bits, load(chunk, w.feature_rows[features[slot]] * LANES))
        lane: int = first_below(xor(bits, 0xFF), 0xFF)
        if lane < LANES:
            store(w.block, 0, bits)
            bit = 0
            while not w.block[lane] >> bit & 1:
                bit += 1
            return first + 8 * lane + bit
    return -1
