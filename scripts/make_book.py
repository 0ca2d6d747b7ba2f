"""Write the opening book: `python scripts/make_book.py [PAGE]...`, such as `classic-5-hard`.

Every search is bounded by nodes or runs to its end, so the pages come out the same on any machine.
"""

import json
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from clueful.coach import book
from clueful.coach.effort import Effort
from clueful.coach.evaluation import Evaluation
from clueful.game.position import Position
from clueful.lexicon import catalogue
from clueful.lexicon.named_lists import NAMED
from clueful.rules.tiles import split
from clueful.study.openers.ranking import rank
from clueful.study.strategies import by_measure
from clueful.study.trees.building import best_tree
from clueful.study.trees.tree import Tree

#: The lists on which every first guess is searched to the end.
PROVEN = ("classic", "nyt-2023")
#: Openers from published results, which a shortlist by information would miss.
SUGGESTED = ("salet", "tarse", "palet", "least", "trope", "clast")
#: A quick ranking cannot tell which opener wins every word of these lists. This one is known to.
FIRST = {"classic-all-5": "lants", "nyt-all-5": "lants"}
SHORTLIST, OPENINGS = 16, 4
THOROUGH, QUICK = 4_000_000, 300_000  # nodes for each search


def starts() -> Iterator[Position]:
    for name, named in NAMED.items():
        for length in () if named.changes_daily else named.lengths:
            for hard in False, True:
                yield Position(catalogue.load(name, length=length), hard=hard)


def ranked(start: Position, words: list[str], effort: Effort, top: int) -> list[Evaluation]:
    with ThreadPoolExecutor(effort.cores) as pool:
        return rank(start, effort, pool, effort.cores, top=top, words=words).worths


def openers_for(start: Position, name: str) -> list[str]:
    """The best, the best possible answer, and the best few that are familiar."""
    informative = [word for word, _ in by_measure(start, "entropy")]
    answers = [word for word in informative if word in start.weights]
    familiar = [word for word in informative if word in start.word_list.familiar]
    suggested = [word for word in SUGGESTED if word in start.word_list.accepted]
    words = list(dict.fromkeys(informative[:SHORTLIST] + answers[:4] + familiar[:4] + suggested))
    nodes = 4 * QUICK if "-all" in name else 2 * QUICK
    order = [each.guess for each in ranked(start, words, Effort(None, nodes), len(words))]
    if start.word_list.name in PROVEN:
        order.insert(0, ranked(start, [], Effort(None), 1)[0].guess)
    elif name in FIRST:
        order.insert(0, FIRST[name])
    answer = next(word for word in order if word in answers)
    known = (word for word in order if word in start.word_list.familiar)
    return list(dict.fromkeys([order[0], answer, *known]))[:OPENINGS]


def nodes_for(start: Position, place: int) -> int | None:
    if start.word_list.name in PROVEN:
        return None
    # The other lists have plurals, whose traps keep a search in hard mode from getting far.
    return (THOROUGH if place == 0 else QUICK) // (10 if start.hard else 1)


def line_of(tree: Tree, candidates: list[str]) -> book.Line:
    """A strategy, without the branches that leave too few words to need one."""
    branches = {
        tiles: line_of(tree.branches[tiles], group)
        for tiles, group in sorted(split(tree.guess, candidates).items())
        if len(group) > 2
    }
    return [tree.guess, branches] if branches else tree.guess


def opening(start: Position, opener: str, nodes: int | None) -> tuple[Evaluation, book.Line]:
    tree, proven = best_tree(start, Effort(None, nodes), [opener])
    line = line_of(tree, list(start.candidates))
    return book.replay(start, line)._replace(proven=proven), line


def page(start: Position, name: str) -> str:
    words, prove = enumerate(openers_for(start, name)), start.word_list.name in PROVEN
    openings = [opening(start, word, nodes_for(start, place)) for place, word in words]
    openings.sort(key=lambda found: found[0].value)
    entries = (
        json.dumps({"worth": w[:-1], "line": line}, separators=(",", ":")) for w, line in openings
    )
    return f'{{"proven":{json.dumps(prove)},"openings":[\n' + ",\n".join(entries) + "\n]}\n"


def main(names: list[str]) -> None:
    book.FOLDER.mkdir(exist_ok=True)
    for start in starts():
        path = book.path_for(start.word_list, start.hard)
        if path.stem in names or not names:
            path.unlink(missing_ok=True)  # or the advisor would follow the old page
            text = page(start, path.stem)
            path.write_text(text, encoding="ascii")
            print(
                path.stem, *(entry["worth"] for entry in json.loads(text)["openings"]), flush=True
            )


if __name__ == "__main__":
    main(sys.argv[1:])
