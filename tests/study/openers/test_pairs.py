import math
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, permutations

import pytest
from brute_force import BruteForce, worth
from seeded_games import as_for_a_player, small_game

from clueful import BadInput, Effort, Position, bench, load_list, strategies
from clueful.rules.tiles import mark
from clueful.study.openers import pairs
from clueful.study.openers.partners import Partners

EXACT = Effort(None, table_megabytes=8)
DROPPED = {"agora", "fibre", "lynch", "pupal", "slave", "wench"}


def rank(start, effort=EXACT, **how):
    with ThreadPoolExecutor(2) as pool:
        return pairs.rank_pairs(start, effort, pool, 2, **how)


def small_starts(seeds):
    for seed in seeds:
        start = small_game(seed, "only-candidates" if seed % 7 == 0 else "normal").start
        start = start.under(start.rules.changed(turns=3 + seed % 3))
        if seed % 2:
            start = as_for_a_player(start, seed)
            del vars(start.word_list)["familiar"]  # a worker finds these for itself
        yield start


def advisable(start):
    return list(filter(start.is_advisable, start.guesses))


def chances(start, pair):
    """Of each two rows of tiles."""
    weights = Counter()
    for word, weight in start.candidate_weights.items():
        weights[tuple(mark(guess, word) for guess in pair)] += weight
    return [weight / weights.total() for weight in weights.values()]


def bits(start, pair):
    return -sum(chance * math.log2(chance) for chance in chances(start, pair))


@pytest.fixture
def start(some_answers):
    return Position(load_list(some_answers))


@pytest.fixture(scope="module")
def times_list():
    answers = [word for word in load_list("classic").answers if word not in DROPPED]
    return Position(load_list(answers, guesses="classic"))


@pytest.fixture(scope="module")
def published(outside):
    lines = (outside / "peer" / "classic-2309-pairs.txt").read_text().lower().splitlines()
    return {tuple(line.split()[:2]): int(line.split()[3]) for line in lines}


def test_the_exact_top_is_that_of_a_brute_force(monkeypatch):
    monkeypatch.setattr(pairs, "FIRST_WORDS", 1)  # so that the shortlist misses the best
    for start in small_starts(range(22)):
        judge, words = BruteForce(start), advisable(start)
        values = {pair: judge.rate_pair(*pair) for pair in permutations(words, 2)}
        best = sorted(min(values[a, b], values[b, a]) for a, b in combinations(words, 2))
        ranking = rank(start, top=3)
        found = [worth(start.loss_price, *pair.evaluation[1:3]) for pair in ranking.pairs]
        assert (found, ranking.proven) == (best[:3], True)
        assert found == [values[pair.guesses] for pair in ranking.pairs]

        own = rank(start, top=2, openings=[words[-1:]]).pairs
        partners = sorted(values[words[-1], word] for word in words[:-1])
        assert [values[pair.guesses] for pair in own] == partners[:2]
        assert all(pair.guesses[0] == words[-1] for pair in own)


def test_the_top_by_bits_is_that_of_a_brute_force():
    for start in small_starts(range(40)):
        every = sorted(
            (bits(start, pair) for pair in combinations(advisable(start), 2)), reverse=True
        )
        found = rank(start, top=3, strategy="entropy").pairs
        assert [pair.bits for pair in found] == pytest.approx(every[:3], abs=1e-5)
        assert [bits(start, pair.guesses) for pair in found] == pytest.approx(every[:3], abs=1e-5)


def test_no_pair_tells_more_than_its_bound(start):
    partners, slack = Partners(start), []
    for first in partners.words[::8]:
        places = partners.places(first)
        for place, most in zip(places, partners.most_bits(first, places), strict=True):
            slack.append(most - bits(start, [first, partners.words[place]]))
    assert -1e-9 < min(slack) < 0.5


@pytest.mark.parametrize("strategy", ["remaining", "minimax"])
def test_the_other_measures_count_the_words_that_two_guesses_leave(start, strategy):
    def left(pair):
        rows = Counter(tuple(mark(g, w) for g in pair) for w in start.candidates if w not in pair)
        sizes = rows.values()
        return max(sizes) if strategy == "minimax" else sum(size * size for size in sizes) / 97

    word = start.candidates[0]
    (best,) = rank(start, top=1, openings=[[word]], strategy=strategy).pairs
    least = min(left((word, other)) for other in start.candidates[1:])
    assert best.figure == pytest.approx(least) == pytest.approx(left(best.guesses))
    played = strategies.opening_with(start, best.guesses, strategies.named(strategy))
    assert best.evaluation.guesses == bench(start, played).total


def test_given_pairs_have_their_published_totals(times_list, published):
    some = list(published)[::9]
    found = rank(times_list, top=1, openings=some)
    assert len(found.pairs) == len(some) and found.proven
    for pair in found.pairs:
        assert pair.evaluation.guesses == published[pair.guesses]


def test_the_shortlist_finds_the_published_best(times_list):
    ranking = rank(times_list, Effort(None, nodes=10**7), top=3)
    assert [(*pair.guesses, pair.evaluation.guesses) for pair in ranking.pairs] == [
        ("parse", "clint", 8302),
        ("crane", "spilt", 8313),
        ("crine", "spalt", 8316),
    ]
    assert not ranking.proven


@pytest.mark.slow
def test_the_proven_best_are_the_published_ones(times_list, published):
    """An answer that is published second saves one guess by going first."""
    answers, ranking = times_list.weights, rank(times_list, Effort(None), top=80)
    best = {
        frozenset([a, b]): n - (b in answers and a not in answers)
        for (a, b), n in published.items()
    }
    assert ranking.proven
    assert [pair.evaluation.guesses for pair in ranking.pairs] == sorted(best.values())[:80]


@pytest.mark.parametrize("strategy", ["optimal", "entropy"])
def test_an_interrupted_ranking_resumes_where_it_stopped(start, tmp_path, strategy):
    folder, rounds, reports = tmp_path / "progress", [], []
    last_round = 3 if strategy == "optimal" else 1

    def interrupt(done, total):
        rounds.extend([total] * (done == 0 and rounds[-1:] != [total]))
        if len(rounds) == last_round and done >= 40:
            raise KeyboardInterrupt

    how = {"top": 3, "strategy": strategy, "folder": folder}
    with pytest.raises(KeyboardInterrupt):
        rank(start, progress=interrupt, **how)
    resumed = rank(start, progress=lambda *report: reports.append(report), **how)
    assert resumed == rank(start, **how)
    assert min(done for done, total in reports if total == 97) >= 40
    assert not list(folder.iterdir())


@pytest.mark.parametrize(
    ("rules", "openings", "message"),
    [
        ({"hard": True}, [], "Hard mode has no fixed pair"),
        ({"turns": 2}, [], "at least 3 turns"),
        ({}, [["aback", "aback"]], "two different words"),
        ({}, [["aback", "crane", "slate"]], "two different words"),
        ({}, [["aback", "zzzzz"]], "ZZZZZ is not in the word list"),
    ],
)
def test_what_is_no_pair_is_refused(rules, openings, message):
    with pytest.raises(BadInput, match=message):
        rank(Position("classic", **rules), top=1, openings=openings)
