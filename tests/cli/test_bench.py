import pytest

from clueful.study.strategies import NAMES

ANSWERS = "1700,2026-02-13,gizmo\n1701,2026-02-14,crane\n1702,2026-02-15,capon\n"


@pytest.fixture
def history(run, tmp_path):
    path = tmp_path / "answers.csv"
    path.write_text(f"number,date,word\n{ANSWERS}")
    run("history", "import", path)


def test_entropy_on_the_classic_list(ask):
    card = ask("bench", "--list", "classic", "--strategy", "entropy")
    assert (card["games"], card["total"], card["losses"]) == (2315, 8020, 0)
    assert card["average"] == pytest.approx(8020 / 2315)
    assert sum(int(guesses) * games for guesses, games in card["distribution"].items()) == 8020


@pytest.mark.parametrize("mode", [[], ["--hard"], ["--only-candidates"]])
def test_no_strategy_beats_the_optimal_one(ask, some_answers, mode):
    cards = ask("bench", "--list", some_answers, "--strategy", "all", *mode)["strategies"]
    assert tuple(card["strategy"] for card in cards) == NAMES
    assert cards[0]["total"] == min(card["total"] for card in cards) < cards[-1]["total"]
    advice = ask("hint", "--list", some_answers, "--exact", *mode)
    assert cards[0]["average"] == pytest.approx(advice["expected"])


def test_the_average_is_weighted_and_a_loss_is_played_out(ask, tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("bound 1\nfound 1\nhound 2\n")
    card = ask("bench", "--list", path, "--strategy", "first", "--turns", 1)
    assert (card["total"], card["average"], card["losses"]) == (6, 9 / 4, 2)
    assert card["distribution"] == {"1": 1, "2": 1, "3": 1}
    assert card["worst"][0] == {"word": "hound", "guesses": 3}


def test_several_strategies_share_a_table(run, some_answers):
    shown = run("bench", "--list", some_answers, "--strategy", "first, Letters").stdout
    assert [line.split()[0] for line in shown.splitlines()[:3]] == ["Strategy", "first", "Letters"]
    assert shown.count("Worst: ") == 2


@pytest.mark.parametrize("name", ["a,b.tree", "best.csv", "best.json"])
def test_a_written_tree_plays_as_it_was_valued(ask, run, some_answers, tmp_path, name):
    tree = ask("tree", "--list", some_answers, "-o", tmp_path / name)
    how = "--list", some_answers, "--strategy", tmp_path / name
    assert ask("bench", *how)["total"] == tree["total"]
    assert ask("solve", *how)["rows"][0]["guess"] == tree["opener"]
    other = run("bench", "--list", "classic", "--strategy", tmp_path / name, status=2)
    assert "made for another list" in other.stderr


def test_a_published_tree_totals_7920(ask, outside):
    tree = outside / "peer" / "classic-normal-salet.tree"
    assert ask("bench", "--list", "classic", "--strategy", tree)["total"] == 7920


@pytest.mark.usefixtures("history")
@pytest.mark.parametrize("options", [[], ["--hard"], ["--list", "classic"]])
def test_a_backtest_plays_each_day_as_solve_does(ask, options):
    card = ask("backtest", "--from", 1700, "--to", "2026-02-15", "--opener", "crane", *options)
    games = [
        ask("solve", word, "--puzzle", number, "--opener", "crane", "--exact", *options)
        for number, _, word in (line.split(",") for line in ANSWERS.split())
    ]
    assert (card["games"], card["total"]) == (3, sum(len(game["rows"]) for game in games))


@pytest.mark.usefixtures("history")
@pytest.mark.parametrize(
    ("options", "seen"),
    [([], "True"), (["--known-through", 1699], "False"), (["--no-history"], "False")],
)
def test_a_backtest_can_be_kept_from_later_answers(run, tmp_path, options, seen):
    code = tmp_path / "spy.py"
    code.write_text(
        "def spy(position):\n    print('gizmo' in position.word_list.used)\n    return 'crane'\n"
    )
    result = run("backtest", "--from", 1701, "--to", 1701, "--strategy", f"{code}:spy", *options)
    assert result.stderr.split() == [seen]


@pytest.mark.usefixtures("history")
@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--from", 1702, "--to", 1700], "comes after"),
        (["--from", 1700, "--to", 1704], "lacks 2 puzzles of these, from 1703 on"),
        (["--from", 1700, "--to", 1700, "--list", "english", "--length", 6], "6 letters"),
    ],
)
def test_days_that_cannot_be_played_are_refused(run, options, message):
    assert message in run("backtest", *options, status=2).stderr
