import json
import subprocess
import sys
from dataclasses import replace

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from clueful import History, Position
from clueful.cli.commands import app
from clueful.cli.word_table import show_words
from clueful.lexicon.catalogue import load
from clueful.rules.clue import parse_clues

ENGLISH = ("words", "--list", "english")


def test_piped_it_prints_one_word_a_line(run):
    result = run(*ENGLISH, "ratio=ybyby", "OTHER:11001", "court", "⬛🟨🟨🟨🟩")
    assert (result.stdout, result.stderr) == ("grout\ntrout\n", "")


def test_json_has_probabilities_marks_and_long_shots(run):
    document = json.loads(run("words", "--anagram", "takes", "--puzzle", 1700, "--json").stdout)
    words = document["words"]
    assert [(w["word"], w["status"]) for w in words] == [
        *(("steak", "unused"), ("skate", "used"), ("stake", "used"))
    ]
    others = document["long_shot_probabilities"]
    assert sum(w["probability"] for w in words) + sum(others.values()) == pytest.approx(1)
    assert list(others) == document["long_shots"] and min(others.values()) > 0
    assert words[0]["probability"] > 0.8
    assert document["long_shots"] == ["takes", "teaks", "ketas"]


def test_an_imported_history_says_when_a_word_was_used(run, tmp_path):
    (tmp_path / "answers.csv").write_text("number,word\n1600,steak\n")
    run("history", "import", tmp_path / "answers.csv")

    def steak(*options):
        (entry,) = json.loads(run("words", "steak=ggggg", "--json", *options).stdout)["words"]
        return entry["status"], entry.get("date")

    assert steak("--puzzle", 1601) == steak("--list", "classic") == ("used", "2025-11-05")
    assert steak("--puzzle", 1600) == steak("--no-history") == ("unused", None)


def test_a_pipe_gets_long_shots_on_request_or_when_nothing_else_fits(run):
    result = run("words", "--anagram", "takes")
    assert (len(result.stdout.split()), result.stderr) == (3, "--all adds 3 long shots.\n")
    assert run("words", "--anagram", "takes", "--all").stdout.split()[3] == "takes"
    for query in (["capon=ggggb"], ["--pattern", "capo.", "--gray", "n"]):
        result = run("words", *query)
        assert result.stdout == "capot\ncapos\n"
        assert "No likely word fits" in result.stderr


@pytest.mark.parametrize(
    "constraints",
    [
        "--list english --pattern p........ --not-at vz:1 --at-least v=1 --exactly z=1,a=0,o=0",
        "--pattern P________ --gold v:1,2,z:1 --gray a --grey o",
        "--length 9 --gold z --gold v:1 --exactly p=1 --exactly ao=0 --not-at i:2,4 --at-least l:1",
    ],
)
def test_constraints_for_any_length(run, constraints):
    assert run("words", *constraints.split()).stdout == "pulverize\n"


def test_anagrams(run):
    assert {"skate", "steak"} < set(run(*ENGLISH, "--anagram", "TAKES").stdout.split())


def test_clues_and_constraints_together(run):
    assert run(*ENGLISH, "ratio=ybyby", "court=byyyg", "--gray", "g").stdout == "trout\n"


@pytest.mark.parametrize(
    ("words", "query", "found"),
    [
        ("encyclopedia\ncat\nhippopotamus", ["--pattern", "h" + "." * 11], "hippopotamus"),
        ("encyclopedia\nhippopotamus", ["encyclopedia=" + "g" * 12], "encyclopedia"),
        ("a\ni\ncrane", ["--length", 1, "--gray", "a"], "i"),
        ("señor\nsenor\nsueño", ["SEN\u0303OR=ggbgg"], "senor"),
        ("GRÖẞE\nGRÜẞE\nGRUBE", ["--at-least", "ß=1", "--gray", "Ö"], "grüße"),
        ("слово\nволос\nколос", ["СЛОВО=yyyyy"], "волос"),
    ],
)
def test_a_list_file_of_any_length_or_alphabet(run, tmp_path, words, query, found):
    (tmp_path / "list.txt").write_text(words, encoding="utf-8")
    assert run("words", "--list", tmp_path / "list.txt", *query).stdout == f"{found}\n"


def test_a_contradiction_is_explained(run):
    result = run("words", "title=byyyg", "--json", status=1)
    assert result.stdout == ""
    assert "TITLE, is impossible" in result.stderr


def test_constraints_that_nothing_meets_say_which_to_drop(run):
    result = run(*ENGLISH, "--pattern", "quar.", "--gold", "z", "--json")
    assert json.loads(result.stdout)["words"] == []
    assert "Without --gold, 2 words would." in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--not-at vz", "Write it like --not-at vz:1"),
        ("--gold r:7", "no position 7"),
        ("--exactly z=1 --exactly z=2", "two counts"),
        ("--at-least v=-1", "Write it like --at-least v=1"),
        ("--at-least v=" + "9" * 5000, "Write it like"),
        ("crane=bbbbb --pattern ......", "two lengths"),
        ("--list classic --pattern ......", "Try the english list"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_constraints_are_explained(run, arguments, message):
    assert message in run("words", *arguments.split(), status=2).stderr


@settings(max_examples=60)
@given(
    st.sampled_from(["--pattern", "--gold", "--gray", "--not-at", "--exactly", "--anagram"]),
    st.text("aeZñ.019:=, -²\x1b", max_size=8),
)
def test_any_constraint_gives_words_or_a_printable_error(option, text):
    result = CliRunner().invoke(app, [*ENGLISH, option, text], catch_exceptions=False)
    assert result.exit_code in (0, 2)
    assert result.output.replace("\n", "").isprintable()


def test_it_starts_without_numpy():
    code = "import sys; from clueful.cli.commands import app; app(['words'], standalone_mode=False)"
    code += "; import clueful.cli.word_table; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0


@pytest.fixture
def screen(capsys, monkeypatch):
    def screen(words, clues="", columns=80, show_all=False):
        monkeypatch.setenv("COLUMNS", str(columns))
        monkeypatch.setenv("LINES", "24")
        show_words(Position(words).after(*parse_clues(clues)), show_all=show_all, for_all="--all")
        return capsys.readouterr().out

    return screen


@pytest.mark.parametrize("columns", [40, 80, 200])
def test_a_long_list_stays_readable(screen, columns):
    lines = screen(load("nyt", puzzle=1700), columns=columns).splitlines()
    assert len(lines) < 30
    assert max(map(len, lines)) <= columns
    assert sum("more, which --all lists" in line for line in lines) == 2


def test_all_shows_every_word_once(screen):
    words = load("classic")
    shown = [word for word in screen(words, show_all=True).split() if word.isupper()]
    assert sorted(shown) == [word.upper() for word in words.answers]


def test_a_terminal_shows_chances_dates_and_a_gray_duplicate(screen):
    words = load("nyt", history=History({1600: "those"}), puzzle=1700)
    text = screen(replace(words, answers={"those": 1, "douse": 3}), "geese=bbbgg")
    assert "DOUSE 75% added THOSE 25% used 2025-11-05 Long shots" in " ".join(text.split())
    assert "The extra E is gray" in text
    assert "known through puzzle 1,600" in text
