import csv
import io
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clueful import limits
from clueful.errors import BadInput, TooLarge
from clueful.journal.formats.records import as_csv, as_json, as_records, from_fields, summary
from clueful.journal.reading import read_games

CASES = Path(__file__).parents[1] / "data" / "shares.jsonl"
GRID = "🟨⬛🟨⬛🟨\n🟩🟩🟩🟩🟩"
SHARE = f"Wordle 1,115 2/6\n\n{GRID}"
GAME = {"number": 1115, "guesses": 2, "hard": False, "rows": ["ybyby", "ggggg"]}
RECORD = "MINE 1115 2/6\nRATIO: YBYBY\nGROUT: GGGGG\n"


def cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def read(text):
    reading = read_games(text)
    assert not reading.problems
    return list(map(summary, reading.games))


@pytest.mark.parametrize("case", cases(CASES), ids=lambda case: case["form"])
def test_composed_shares(case):
    assert read(case["text"]) == case["games"]


def test_real_shares(outside):
    for case in cases(outside / "human" / "shares.jsonl"):
        (game,) = read_games(case["text"]).games
        assert [summary(game)] == case["games"]
        assert bool(game.words) == (case["form"] == "scoredle")


def test_real_games_as_a_table(outside):
    reading = read_games((outside / "human" / "games.csv").read_text(encoding="utf-8"))
    assert (len(reading.games), sum(not game.won for game in reading.games)) == (305, 4)


@pytest.mark.parametrize(
    "text",
    [
        f"**Wordle 1,115 2/6**\n{GRID}",
        f"_wordle #1115 2/6_\n{GRID}",
        f"My Wordle 1\u202f115 2/6\n{GRID}",
        f"Today's Wordle 1’115 2/6, at last\n{GRID}",
        "> Wordle 1,115 2/6\n>\n> 🟨⬛🟨⬛🟨\n> 🟩🟩🟩🟩🟩",
        "Wordle 1,115 2/6\r\r🟨 ⬛ 🟨 ⬛ 🟨\r\r🟩 🟩 🟩 🟩 🟩",
        "Wordle 1,115 2/6🟨⬛🟨⬛🟨🟩🟩🟩🟩🟩 🟨 too many",
        f"{SHARE}\n{SHARE}",
        f"{SHARE}\nConnections\n🟨🟨🟨🟨\n🟩🟩🟩🟩",
        f"[Wordle 1,115 2/6]\n{GRID}",
    ],
)
def test_shares_as_they_are_pasted(text):
    assert read(text) == [GAME]


@pytest.mark.parametrize("name", ["clueful", "Anti-Wordle", "Taylor Wordle", "Swordle", "Nerdle"])
def test_other_games_are_not_wordle(name):
    assert read(f"{name} 31 2/6\n\n{GRID}") == []


@pytest.mark.parametrize(
    "text",
    [
        RECORD.lower(),
        "\ufeff" + RECORD.replace("\n", " \r\n\r\n"),
        RECORD.replace(": ", ","),
        RECORD.replace(": ", "\t"),
        RECORD.replace(": ", " "),
        RECORD.replace("\n", ";;\n"),
        RECORD.replace("\n", "\n# a comment\n"),
        RECORD.replace("\n", "  # a comment\n"),
        RECORD.replace("6\n", "6\nGuess,Result\n"),
        RECORD.replace("MINE", "Player A's 2nd try"),
        RECORD.replace("MINE", "Wordle").replace("YBYBY", "🟨⬛🟨⬛🟨").replace("GGGGG", "🟩" * 5),
        f"My games\n\n{RECORD}-----\n{RECORD}",
        '{"games": [{"number": "1115", "answer": "grout", "guesses": ["ratio", "grout"]}]}',
        "number,answer,guesses\n1115,grout,ratio grout\n",
        'My games;;\n\nPuzzle;Solution;Guesses\n"1,115"; GROUT ;"RATIO, GROUT"\n;;\n',
        "Number\tGuesses\tHard\tRows\tWords\n1115.0\t2\tFALSE\tybyby ggggg\tratio grout",
    ],
)
def test_records_as_they_are_kept(text):
    assert read(text) == [GAME]
    assert read_games(text).games[0].words == ("ratio", "grout")


def table(*rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def telegram_html(sender, text):
    name = f'<div class="from_name">\n{sender}\n</div>\n' if sender else ""
    return f'<div class="message default">\n{name}<div class="text">\n{text}\n</div></div>\n'


@pytest.mark.parametrize(
    "stamp",
    [
        "08/07/2024, 07:42 - {}: ",
        "7/8/24, 7:42\u202fAM - {}: ",
        "08.07.24, 07.42 - {}: ",
        "8/7/24, 7:42 a. m. - {}: ",
        "\u200e[08/07/2024, 07:42:10] ~\u202f{}: ",
        "[7/8/24, 7:42:10\u202fAM] {}: ",
        "[07:42, 08/07/2024] {}: ",
        "[08.07.2024 07:42] {}: ",
        "[7:42 AM]{}: ",
        "[07/08/2024 7:42 AM] {}\n",
        "[08-Jul-24 07:42 AM] {} (pinned)\n",
        "{}, [08.07.2024 07:42]\n",
        "{} — Today at 7:42 AM\n",
        "{} — 08/07/2024 07:42\n",
        "{}\n — \nYesterday at 07:42\n",
        "{}  7:42 AM\n",
        "{}\n  7:42 AM\n",
        "{} [7:42 AM]\n",
    ],
)
def test_chats_as_text(stamp):
    messages = [("Player B", "Morning: 3/6 again"), ("Player A", SHARE), ("Player B", "well done")]
    chat = "".join(f"{stamp.format(sender)}{text}\n" for sender, text in messages)
    (found,) = read_games(chat).found
    line = chat[: chat.index("Wordle")].count("\n") + 1
    assert (summary(found.game), found.place.number, found.sender) == (GAME, line, "Player A")


@pytest.mark.parametrize(
    "chat",
    [
        json.dumps({"name": "Chat", "messages": [{"from": "Player A", "text": SHARE}]}),
        json.dumps(
            {
                "messages": [
                    {"from": "Player A", "text": [{"text": "#Wordle"}, SHARE[6:]]},
                    {"from": "Player B", "forwarded_from": "Player A", "text": SHARE},
                ]
            },
            indent=1,
        ),
        json.dumps([{"user": "U1", "user_profile": {"real_name": "Player A"}, "text": SHARE}]),
        json.dumps({"messages": [{"author": {"name": "Player A"}, "content": SHARE}]}),
        table(["AuthorID", "Author", "Date", "Content"], ["1", "Player A", "2024-07-08", SHARE]),
        "<!DOCTYPE html>\n"
        + telegram_html("Player A", "hello")
        + '<div class="message default"><div class="forwarded body">'
        + '<div class="from_name">Player B</div><div class="text">hi</div></div></div>'
        + telegram_html(None, SHARE.replace("\n", "<br>").replace(",", "&apos;")),
    ],
)
def test_chats_as_json_csv_and_html(chat):
    assert [(summary(f.game), f.sender) for f in read_games(chat).found] == [(GAME, "Player A")]


@pytest.mark.parametrize(
    ("broken", "line", "cause"),
    [
        (f"Wordle 9 3/6\n\n{GRID}", 1, "promises 3 rows, but it has 2"),
        (f"Wordle 9 1/6\n\n{GRID}", 1, "none is all green"),
        ("Wordle 9 X/6\n" + "⬛⬛⬛⬛⬛\n" * 4 + GRID, 1, "not won"),
        ("Wordle 9 7/6\n" + "⬛⬛⬛⬛⬛\n" * 5 + GRID, 1, "only 6 turns"),
        ("Wordle 9 2/6\n\n🟨⬛🟨⬛\n🟩🟩🟩🟩🟩", 3, "A row has 5 squares"),
        ("Wordle 9 1/6\n\n🟩🟩🟩🟩🟩🟩", 3, "A row has 5 squares"),
        ("Wordle 9 2/6", 1, "no rows"),
        (f"Wordle 2/6\n{GRID}", 1, "no puzzle number"),
        (f"Wordle 9x 2/6\n{GRID}", 1, "no puzzle number"),
        (f"Wordle 999999 2/6\n{GRID}", 1, "There is no puzzle"),
        ("MINE 9 2/6\nRATIO: YBYB\nGROUT: GGGGG", 2, "5 letters but 4 tiles"),
        ("MINE 9 2/6\nRATIO: YBYBY\nGR0UT: GGGGG", 3, "not a row of tiles"),
        ("MINE 9 2 of 6\nRATIO: YBYBY\nGROUT: GGGGG", 2, "belongs to no game"),
        ("MINE 9 1/6\ndetails: {oops\nGROUT: GGGGG", 2, "details"),
        ('MINE 9 1/6\ndetails: {"list": "=1+1"}\nGROUT: GGGGG', 1, "neither a list"),
    ],
)
def test_a_broken_game_is_reported_with_its_line_and_the_rest_kept(broken, line, cause):
    reading = read_games(f"{SHARE}\n{broken}\n-----\n{RECORD.replace('1115', '7')}", "f.txt")
    assert [game.number for game in reading.games] == [1115, 7]
    (problem,) = reading.problems
    assert problem.startswith(f"f.txt, line {line + 4}: ") and cause in problem


def test_a_record_whose_words_do_not_give_its_tiles_keeps_its_result():
    reading = read_games(RECORD.replace("RATIO", "CRANE"))
    assert "against GROUT, the 1st tile of CRANE" in reading.problems[0]
    assert (summary(reading.games[0]), reading.games[0].words) == (GAME, ())


def test_too_many_games_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MAX_IMPORTED_GAMES", 3)
    with pytest.raises(TooLarge):
        read_games("".join(RECORD.replace("1115", str(number)) for number in range(4)))


GAMES = read_games(f"{RECORD}Wordle 5 2/6\n{GRID}\nMINE 1/3\nÑU: GG").games
SAMPLES = [case["text"] for case in cases(CASES)]
SAMPLES += [write(GAMES) for write in (as_records, as_json, as_csv)]
SAMPLES += ["<html>" + telegram_html("A", SHARE), json.dumps([{"from": "A", "text": [SHARE]}])]
PIECES = st.sampled_from(
    [*'\n\r\0\x1b ",:/#*-{}[]09X²٣🟩⬛', "null", "true", "9" * 5000, "\\ud800"]
)


@settings(max_examples=600)
@given(st.sampled_from(SAMPLES), st.data())
def test_any_text_gives_games_that_export_again_or_a_clear_error(text, data):
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(text)))
        end = start + data.draw(st.integers(0, 6))
        text = text[:start] + data.draw(PIECES | st.text(max_size=3)) + text[end:]
    games = []
    with suppress(BadInput):
        games = read_games(text).games
    for write in (as_records, as_json, as_csv):
        assert read_games(write(games)).games == games


@pytest.mark.parametrize("lead", ["Ada: ", "Ada\n", "08/07/2024, 07:42 - Ada: hi\nBram: "])
def test_a_name_before_another_game_does_not_make_it_wordle(lead):
    assert read(f"{lead}Not Wordle 31 2/6\n\n{GRID}") == []


def test_a_chat_with_a_line_of_code_is_still_a_chat():
    stamp = "08/07/2024, 07:42 - Ada: "
    assert read(f'{stamp}try x = ["a", "b"]\n{stamp}{SHARE}') == [GAME]


@pytest.mark.parametrize("write", [as_records, as_json, as_csv])
def test_an_export_is_not_guessed_at_like_a_players_own_table(write):
    games = [
        from_fields({"words": ["na", "no"], "answer": "no"}),
        from_fields({"rows": ["bbbbb"] * 10 + ["ggggg"], "turns": 12}),
    ]
    assert read_games(write(games)).games == games


def test_an_entry_of_games_that_is_no_game_is_reported():
    reading = read_games(json.dumps({"games": [GAME, {"number": 2}, 7]}))
    assert len(reading.games) == 1
    assert [problem.partition(": ")[2][:20] for problem in reading.problems] == [
        "The game has no rows"
    ] * 2
