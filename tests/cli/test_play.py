import os
import signal
import subprocess
import sys

import pytest

from clueful.journal import Journal, Origin
from clueful.rules.puzzles import today

CLUEFUL = [sys.executable, "-m", "clueful"]


def secrets():
    return [game.answer for game in Journal().games()]


def test_a_piped_game_ends_with_its_share_text(run):
    result = run("play", "--secret", "grout", input="\ufeffRATIO\r\n\nxxxxx\ncat\ngrout\nother\n")
    assert "ratio\n* * *\n" in result.stdout
    assert result.stdout.endswith("clueful 2/6\n\n🟨⬛🟨⬛🟨\n🟩🟩🟩🟩🟩\n")
    assert "XXXXX is not in the word list" in result.stderr and "CAT has 3" in result.stderr


def test_a_win_on_the_last_turn_is_a_win_and_a_loss_tells_the_word(run):
    assert "6/6" in run("play", "--secret", "grout", input="ratio " * 5 + "grout").stdout
    output = run("play", "--secret", "grout", input="ratio\n" * 7).stdout
    assert "The word was GROUT" in output and "clueful X/6" in output


def test_words_is_a_guess_and_slash_words_a_request(run):
    output = run("play", "--list", "classic", "--secret", "sword", input="words\n/words\n").stdout
    (game,) = Journal().games()
    assert (game.words, game.hints) == (("words",), 1) and "1 word fits.\n\nSWORD" in output


def test_hints_rise_and_start_again_with_each_row(run):
    typed = "ratio\nother\ncourt\n?\nhint\n/hint\nratio\n?\n"
    output = run("play", "--list", "english", "--secret", "grout", input=typed).stdout
    lines = [line for line in output.splitlines() if line.endswith(".") and line[0] != " "]
    assert [line[:14] for line in lines[1:]] == [
        "2 words fit.",
        "Try G: there i",
        "A good guess i",
        "2 words fit.",
    ]


def test_a_gray_duplicate_is_explained_once(run):
    assert run("play", "--secret", "those", input="geese\ngeese\n").stdout.count("extra E") == 1


def test_a_resumed_game_keeps_its_mode_list_and_number(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "es.txt").write_text("señor\nsueño\nniños\n", encoding="utf-8")
    first = run("play", "--list", "es.txt", "--secret", "sueño", "--hard", input="sen\u0303or\n")
    assert "play --game 1" in first.stderr
    monkeypatch.chdir(tmp_path.parent)
    second = run("play", "--resume", input="niños\nsueño\n")
    assert "1st letter must be S" in second.stderr and "clueful 2/6*" in second.stdout
    assert "no unfinished game" in run("play", "--resume", status=2).stderr


@pytest.mark.parametrize(("choice", "games"), [(("--seed", 7), 3), (("--daily",), 2)])
def test_a_seeded_secret_is_the_same_whatever_the_history(run, choice, games):
    run("play", *choice, input="aahed\n")
    Journal().add_words(f"zz{a}{b}{c}" for a in "ab" for b in "abcdefghij" for c in "abcdefghij")
    run("play", *choice, "--no-history", input="aahed\n")
    run("play", "--seed", 8, input="aahed\n")
    *same, other = secrets()
    assert same == same[:1] * (games - 1) and other not in same


def test_a_past_puzzle_is_replayed_as_practice(run):
    assert "history sync" in run("play", "--puzzle", 631, status=2).stderr
    assert "Only past" in run("play", "--puzzle", today(), status=2).stderr
    run("history", "import", "-", input="631,guano")
    output = run("play", "--puzzle", "2023-03-12", "--list", "classic", input="guano\n").stdout
    game = Journal().last_game()
    assert "clueful 631 1/6" in output and (game.origin, game.daily) == (Origin.REPLAY, False)


def test_a_secret_is_chosen_in_one_way(run):
    assert "one way" in run("play", "--secret", "grout", "--daily", status=2).stderr


def test_it_plays_in_ascii_without_numpy(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [sys.executable, "-X", "importtime", *CLUEFUL[1:], "play", "--secret", "grout"]
    done = subprocess.run(command, input=b"\xff\n?\n?\nratio\ngrout\n", capture_output=True)
    assert done.stdout.split()[-2:] == [b"ybyby", b"ggggg"]
    assert b"clueful.journal" in done.stderr and b"numpy" not in done.stderr


@pytest.mark.parametrize("command", ["play", "assist"])
@pytest.mark.parametrize(("ending", "status"), [("ctrl-c", 130), ("ctrl-d", 0)])
def test_a_prompt_can_be_left(command, ending, status):
    keys, terminal = pytest.importorskip("pty").openpty()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    process = subprocess.Popen([*CLUEFUL, command], stdin=terminal, **pipes)
    try:
        os.write(keys, b"aahed\n" if command == "play" else b"aahed bbbbb\n")
        seen = b""
        while b"2/6> " not in seen:
            seen += (more := process.stdout.read1())
            assert more
        if ending == "ctrl-c":
            process.send_signal(signal.SIGINT)
        # Enter wakes a Python that got the signal just before it began to read.
        os.write(keys, b"\n" if ending == "ctrl-c" else b"\x04")
        _, errors = process.communicate(timeout=60)
    finally:
        process.kill()
        os.close(keys)
        os.close(terminal)
    assert process.returncode == status
    assert b"Saved." in errors and b"Traceback" not in errors
