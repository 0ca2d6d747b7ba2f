import json

from clueful.journal import Journal
from clueful.rules.puzzles import today


def share(number, guesses):
    return f"Wordle {number} {guesses}/6\n" + "⬛⬛⬛⬛⬛\n" * (guesses - 1) + "🟩🟩🟩🟩🟩\n"


def stats(run, *options):
    return json.loads(run("stats", "--json", *options).stdout)


def test_no_games(run):
    assert (stats(run)["played"], stats(run)["average"]) == (0, None)
    assert "None is finished yet" in run("stats").stdout


def test_daily_and_practice_are_counted_apart(run):
    run("import", "-", input=share(today() - 2, 3) + share(today() - 1, 5))
    run("assist", input="hint\ngrout ggggg\n")
    run("play", "--secret", "grout", input="ratio\ngrout\n")
    assert stats(run) == {
        "played": 3,
        "won": 3,
        "average": 3,
        "current_streak": 3,
        "best_streak": 3,
        "distribution": {"1": 1, "2": 0, "3": 1, "4": 0, "5": 1, "6": 0},
        "with_hints": 1,
    }
    assert stats(run, "--practice")["average"] == 2
    assert stats(run, "--puzzle", "yesterday")["current_streak"] == 2
    text = run("stats").stdout
    assert "Played with hints" in text.partition("Practice games")[0]
    assert "GROUT, 1 hint" in run("stats", "--games").stdout


def test_the_list_keeps_a_secret(run):
    run("play", "--secret", "grout", input="ratio\n")
    text = run("stats", "--games").stdout
    assert "unfinished" in text and "GROUT" not in text


def test_a_forgotten_game_can_be_imported_back(run):
    run("import", "-", input=share(5, 3))
    games, record = Journal().games(), run("stats", "--forget", 1).stdout
    assert Journal().games() == []
    run("import", "-", input=record)
    assert Journal().games() == games


def test_versus_plays_each_puzzle_in_its_mode_seeing_only_earlier_answers(run, monkeypatch):
    seen = set()

    def strategy(position):
        seen.add(
            (
                position.hard,
                position.word_list.used.get("grout"),
                position.word_list.used.get("skate"),
            )
        )
        return position.candidates[0] if position.clues else "grout"

    monkeypatch.setattr("clueful.app.versus.optimal", lambda effort: strategy)
    run("history", "import", "-", input="1700,grout\n1701,trout\n1703,skate\n")
    hard = share(1701, 6).replace("/6", "/6*")
    run("import", "-", input=share(1700, 3) + hard + share(1702, 1))
    versus = stats(run, "--versus")["versus"]
    assert (versus["games"], versus["unknown"]) == (2, 1)
    assert (versus["player"]["average"], versus["program"]["average"]) == (4.5, 1.5)
    # The opener is chosen on the first day's weights, and kept.
    assert seen == {(False, None, None), (True, None, None), (True, 1700, None)}
    assert "Left out 1 game" in run("stats", "--versus").stdout
