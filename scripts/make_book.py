"""Write the opening book: `python scripts/make_book.py [PAGE]...`, such as `classic-5-hard`.

Every search is bounded by nodes or runs to its end, so the pages come out the same on any machine.
"""

import json
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from clueful.coach import book
from clueful.coach.effort import Effort
from clueful.coach.openers import rank
from clueful.coach.position import Position
from clueful.coach.strategies import by_measure
from clueful.coach.trees import best_tree
from clueful.coach.worth import Worth
from clueful.lexicon import catalogue
from clueful.lexicon.installed import familiarity

#: The pages on which every first guess is searched to the end.
PROVEN = {"classic-5", "classic-5-hard", "nyt-2023-5", "nyt-2023-5-hard"}
#: Openers from published results that little information would keep off the shortlist.
SUGGESTED = ("lants", "salet", "tarse", "palet", "least", "trope", "clast")
#: The default list has new weights every day. Its strategies are made for this day's.
PUZZLE = 2022
SHORTLIST = 24
OPENINGS = 4
RANKING_NODES, TREE_NODES, CROWDED_TREE_NODES = 600_000, 4_000_000, 300_000


def starts() -> Iterator[Position]:
    for name in catalogue.NAMED:
        for length in catalogue.lengths_of(name):
            for hard in False, True:
                yield Position(catalogue.load(name, length=length, puzzle=PUZZLE), hard)


def ranked(start: Position, words: list[str], effort: Effort, top: int) -> list[Worth]:
    with ThreadPoolExecutor(effort.cores) as pool:
        return rank(start, effort, pool, effort.cores, top=top, words=words).worths


def openers_for(start: Position, prove: bool) -> list[str]:
    """The best few, among them a possible answer and a familiar word."""
    informative = [word for word, _ in by_measure(start, "entropy")]
    answers = [word for word in informative if word in start.weights]
    familiar = [word for word in informative if familiarity(word) == 2]
    suggested = [word for word in SUGGESTED if word in start.word_list.accepted]
    words = list(dict.fromkeys(informative[:SHORTLIST] + answers[:5] + familiar[:5] + suggested))
    worths = ranked(start, words, Effort(None, RANKING_NODES * _scale(start)), len(words))
    order = [worth.guess for worth in worths]
    if prove:
        order = [worth.guess for worth in ranked(start, [], Effort(None), 1)] + order
    firsts = (next(word for word in order if word in kind) for kind in (order, answers, familiar))
    return list(dict.fromkeys([*firsts, *order]))[:OPENINGS]


def _scale(start: Position) -> int:
    """Lists of every word need more nodes for a first impression of an opener."""
    return 4 if start.word_list.name.endswith("-all") else 1


def opening(start: Position, opener: str, prove: bool) -> tuple[Worth, book.Line]:
    # In hard mode, lists with every plural are so full of traps that no search gets far.
    crowded = start.hard and not start.word_list.name.endswith(("nyt", "2023", "classic"))
    nodes = None if prove else CROWDED_TREE_NODES if crowded else TREE_NODES
    tree, proven = best_tree(start, Effort(None, nodes), [opener])
    line = book.line_of(tree, list(start.candidates))
    return book.replay(start, line)._replace(proven=proven), line


def page(start: Position, prove: bool) -> str:
    openings = [opening(start, word, prove) for word in openers_for(start, prove)]
    openings.sort(key=lambda found: found[0].value)
    entries = (
        json.dumps({"worth": w, "line": line}, separators=(",", ":")) for w, line in openings
    )
    return f'{{"proven":{json.dumps(prove)},"openings":[\n' + ",\n".join(entries) + "\n]}\n"


def main(names: list[str]) -> None:
    book.FOLDER.mkdir(exist_ok=True)
    for start in starts():
        path = book.path_for(start.word_list, start.hard)
        if path.stem in names or not names:
            path.unlink(missing_ok=True)  # or the advisor would follow the old page
            text = page(start, path.stem in PROVEN)
            path.write_text(text, encoding="ascii")
            print(
                path.stem, *(entry["worth"] for entry in json.loads(text)["openings"]), flush=True
            )


if __name__ == "__main__":
    main(sys.argv[1:])
