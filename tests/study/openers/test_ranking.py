from concurrent.futures import ThreadPoolExecutor

import pytest

from clueful import Effort, Position, advise, bench, load_list, strategies
from clueful.study.openers import contest
from clueful.study.openers import ranking as openers
from clueful.study.openers.jobs import judge
from clueful.study.openers.replies import replies


@pytest.fixture
def start(some_answers):
    return Position(load_list(some_answers))


def rank(start, seconds=None, nodes=None, **how):
    with ThreadPoolExecutor(2) as pool:
        return openers.rank(start, Effort(seconds, nodes, table_megabytes=8), pool, 2, **how)


@pytest.mark.parametrize("rules", [{}, {"hard": True}, {"turns": 3}])
def test_refuting_words_gives_the_top_that_valuing_them_all_does(some_answers, rules):
    start, effort = Position(load_list(some_answers), **rules), Effort(None, table_megabytes=1)
    rated = [advise(start, effort, rate=word).rated for word in start.guesses]
    rated.sort(key=lambda rating: (rating.loss, rating.expected, rating.guess))
    ranking = rank(start, top=7)
    assert ranking.proven
    assert [
        (evaluation.guess, evaluation.loss, evaluation.expected) for evaluation in ranking.worths
    ] == [(rating.guess, rating.loss, rating.expected) for rating in rated[:7]]


def test_a_bounded_ranking_is_proven_only_of_the_words_that_it_was_given(start):
    assert not rank(start, nodes=10**6, top=2).proven
    assert rank(start, nodes=10**6, top=2, words=start.guesses[:3]).proven


def test_a_ranking_is_not_proven_while_a_word_behind_its_top_is_not():
    start, effort = Position("classic"), Effort(None, 100_000, table_megabytes=8)
    with ThreadPoolExecutor(1) as pool:
        alone = openers.rank(start, effort, pool, 1, top=1, words=["salet"])
        both = openers.rank(start, effort, pool, 1, top=1, words=["salet", "fuzzy"])
    assert both.worths == alone.worths
    assert (alone.proven, both.proven) == (True, False)


def test_a_quick_ranking_follows_its_measure_and_plays_on_with_it(start):
    ranking = rank(start, top=3, strategy="remaining")
    figures = [ranking.figures[evaluation.guess] for evaluation in ranking.worths]
    assert figures == sorted(ranking.figures.values())[:3]
    assert ranking.worths[0].guesses == bench(start, strategies.remaining).total
    assert not ranking.proven


def test_an_interrupted_ranking_resumes_where_it_stopped(start, tmp_path, monkeypatch):
    folder, searched = tmp_path / "progress", []

    def interrupt(done, total):
        if done >= 40:
            raise KeyboardInterrupt

    def note(job, words, limit):
        searched.append(words)
        return judge(job, words, limit)

    whole = rank(start, top=5)
    with pytest.raises(KeyboardInterrupt):
        rank(start, top=5, folder=folder, progress=interrupt)
    (checkpoint,) = folder.iterdir()
    with checkpoint.open("a") as file:
        file.write('\n[[3, [[250, ["aback"], ["aback", 0, 1')  # as a kill leaves it

    note.__name__ = judge.__name__
    monkeypatch.setattr(contest, "judge", note)
    rank(Position(start.word_list, hard=True), top=5, folder=folder)
    assert len(searched) == 97, "another game has its own progress"
    searched.clear()
    assert rank(start, top=5, folder=folder) == whole
    assert 0 < len(searched) <= 97 - 40
    assert not list(folder.iterdir())


def test_an_effort_can_be_used_again_after_an_interrupted_ranking(start):
    def interrupt(done, total):
        raise KeyboardInterrupt

    effort = Effort(None, table_megabytes=8)
    with ThreadPoolExecutor(2) as pool:
        with pytest.raises(KeyboardInterrupt):
            openers.rank(start, effort, pool, 2, top=1, progress=interrupt)
        assert openers.rank(start, effort, pool, 2, top=1).proven


def test_a_cancelled_ranking_ends_its_searches_and_claims_no_proof():
    start, effort = Position(load_list("nyt-all")), Effort(None, table_megabytes=8)
    with ThreadPoolExecutor(1) as pool:
        ranking = openers.rank(
            start, effort, pool, 1, top=1, words=["fuzzy"], progress=lambda *_: effort.cancel.set()
        )
    assert (ranking.worths, ranking.proven) == ([], False)


def test_the_replies_add_up_to_the_openers_total(start):
    (evaluation,) = rank(start, top=1).worths
    found = replies(start, evaluation.guess, Effort(None))
    assert sum(reply.candidates for reply in found) == 96
    assert 97 + sum(r.candidates * r.expected for r in found) == pytest.approx(evaluation.guesses)
