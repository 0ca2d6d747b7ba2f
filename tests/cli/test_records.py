import csv
import io
import json
import subprocess
import sys

import pytest

from clueful.journal import Journal

TWO = "Wordle 700 2/6\n\n🟨⬛🟨⬛🟨\n🟩🟩🟩🟩🟩\n"
ONE = "Wordle 700 1/6\n\n🟩🟩🟩🟩🟩\n"


def said(sender, text):
    return f"08/07/2024, 07:42 - {sender}: {text}"


def scores():
    return [(game.number, game.score) for game in Journal().games()]


def test_importing_twice_adds_nothing_and_lists_the_games_again(run):
    games = [{"number": 700, "guesses": 2, "hard": False, "rows": ["ybyby", "ggggg"]}]
    for _ in range(2):
        assert json.loads(run("import", "-", "--json", input=TWO).stdout) == {"games": games}
    assert json.loads(run("export", "--json").stdout) == {"games": games}
    assert run("import", "-", input=TWO).stdout == "Added 0 games; the journal had 1 already.\n"


def test_a_record_gives_its_words_to_the_share_text(run):
    for text in (TWO, "MINE 700 2/6\nRATIO: YBYBY\nGROUT: GGGGG", TWO):
        run("import", "-", input=text)
    assert [game.words for game in Journal().games()] == [("ratio", "grout")]


@pytest.mark.parametrize("other", [ONE, ONE.replace("700", "701")])
def test_a_group_chat_needs_a_player(run, other):
    chat = said("Player A", TWO) + said("Player B", other)
    message = run("import", "-", input=chat, status=2).stderr
    assert '"Player A", "Player B"' in message and "--player" in message
    assert "not one sender" in run("import", "-", "--player", "player", input=chat, status=2).stderr
    assert scores() == []
    run("import", "-", "--player", "player a", input=chat)
    assert scores() == [(700, 2)]


def test_names_typed_before_results_are_senders(run):
    run("import", "-", "--player", "Player B", input=f"Player A: {TWO}Player B: {ONE}")
    assert scores() == [(700, 1)]


def test_two_results_for_one_puzzle_are_never_merged(run):
    text = TWO + ONE + ONE.replace("700", "701")
    assert "several people's" in run("import", "-", input=text, status=1).stderr
    assert scores() == []
    result = run("import", "-", "--all-mine", input=text, status=1)
    assert "line 5: Puzzle 700 has another result at line 1" in result.stderr
    assert scores() == [(701, 1)]
    result = run("import", "-", input=TWO.replace("700", "701"), status=1)
    assert "another result in the journal (game 1)" in result.stderr
    assert scores() == [(701, 1)]


def test_control_characters_in_a_name_never_reach_the_terminal(run):
    assert "\\x1b]0;x\\x07" in run("import", "-", input=said("\x1b]0;x\x07", TWO)).stdout


@pytest.fixture
def every_kind_of_game(run, tmp_path):
    (tmp_path / "words, mine.txt").write_text("straße\ngrüßen\n", encoding="utf-8")
    mine = ("--list", tmp_path / "words, mine.txt", "--guesses", "english")
    run("history", "import", "-", input="5,grout")
    run("import", "-", input=TWO + "MINE 3 X/6*\n" + "RATIO: BBBBB\n" * 6 + "MINE 1/6\nCATS: GGGG")
    run("play", *mine, "--secret", "straße", "--turns", 2, input="grüßen\nstraße\n")
    run("play", "--secret", "grout", "--hard", "--no-history", input="/words\nratio\n")
    run("play", "--puzzle", 5, "--turns", 1, input="ratio\n")
    run("play", "--daily", "--only-candidates", input="aahed\n")
    run("assist", "--puzzle", 700, "--practice", input="grout ggggg\n")
    run("assist", "--puzzle", 701, input="ratio ybyby\n" * 6 + "trout\n")
    run("assist", "--puzzle", 702, input="ratio ybyby\n")
    assert len(Journal().games()) == 10


@pytest.mark.parametrize("name", ["games.txt", "games.json", "games.csv"])
def test_export_then_import_gives_the_same_journal(
    run, every_kind_of_game, tmp_path, monkeypatch, name
):
    games = Journal().games()
    run("export", "-o", tmp_path / name)
    assert "had 10 already" in run("import", tmp_path / name).stdout
    monkeypatch.setenv("CLUEFUL_HOME", str(tmp_path / "other"))
    for _ in range(2):
        run("import", tmp_path / name)
        assert Journal().games() == games


def test_a_later_export_carries_a_game_on(run, tmp_path, monkeypatch):
    run("assist", input="ratio ybyby\n")
    early = run("export").stdout
    run("assist", "--resume", input="grout ggggg\n")
    late, games = run("export").stdout, Journal().games()
    for home, texts in (("a", [early, late, early]), ("b", [early + late])):
        monkeypatch.setenv("CLUEFUL_HOME", str(tmp_path / home))
        for text in texts:
            run("import", "-", input=text)
        assert Journal().games() == games


def test_the_csv_has_a_row_for_each_game(run):
    run("import", "-", input=TWO)
    (row,) = csv.DictReader(io.StringIO(run("export", "--csv").stdout))
    assert (row["number"], row["guesses"], row["rows"]) == ("700", "2", "ybyby ggggg")


def test_squares_survive_an_ascii_locale(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    clueful = [sys.executable, "-m", "clueful"]
    subprocess.check_output([*clueful, "import", "-"], input=TWO.encode())
    assert "🟨⬛🟨⬛🟨" in subprocess.check_output([*clueful, "export"]).decode()


@pytest.mark.parametrize("stamp", ["2023-05-20 08:00 {}: ", "[08:00] <{}> ", "<{}> "])
def test_a_plain_log_has_senders(run, stamp):
    run("import", "-", "--player", "B", input=stamp.format("A") + TWO + stamp.format("B") + ONE)
    assert scores() == [(700, 1)]


@pytest.mark.parametrize("command", [["export"], ["tree", "--list", "classic"]])
def test_no_output_replaces_a_journal_by_any_name(run, tmp_path, command):
    path = Journal().path
    path.parent.mkdir()
    run(*command, "-o", path, status=2)  # before it exists, too
    run("import", "-", input=TWO)
    (tmp_path / "link").symlink_to(path)
    (tmp_path / "hard").hardlink_to(path)
    (tmp_path / "copy").write_bytes(before := path.read_bytes())
    for name in path, f"{path}-journal", *(tmp_path / name for name in ("link", "hard", "copy")):
        run(*command, "-o", name, status=2)
    assert path.read_bytes() == (tmp_path / "copy").read_bytes() == before


def test_a_backup_is_replaced_only_by_the_journal_that_it_is_of(run, tmp_path, monkeypatch):
    backup = tmp_path / "backup.txt"
    for text in TWO, ONE.replace("700", "701"):
        run("import", "-", input=text)
        run("export", "-o", backup)
    before = backup.read_bytes()
    monkeypatch.setenv("CLUEFUL_HOME", str(tmp_path / "other"))
    assert "has no games" in run("export", "-o", backup, status=2).stderr
    run("import", "-", input=ONE.replace("700", "702"))
    assert "2 games that the journal lacks" in run("export", "-o", backup, status=2).stderr
    assert backup.read_bytes() == before
    run("export", "-o", backup, "--force")
    assert backup.read_bytes().startswith(b"Wordle 702")


@pytest.mark.parametrize("form", ["text", "json", "csv"])
def test_a_control_character_in_a_lists_path_is_exported_as_text(run, form, home, monkeypatch):
    run("import", "-", input='MINE 1/6\ndetails: {"list": "/\\u001b[2J\\u009b"}\nGROUT: GGGGG')
    games, exported = Journal().games(), run("export", "--format", form).stdout
    assert all(line.isprintable() for line in exported.splitlines())
    monkeypatch.setenv("CLUEFUL_HOME", f"{home}-other")
    run("import", "-", input=exported)
    assert Journal().games() == games
