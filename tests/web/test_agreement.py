"""The terminal and the window give the same, since neither decides."""

import pytest


def test_a_typed_game_gets_one_share_text(api, ask):
    window = api.post(
        "reviews", json={"guesses": "salet grout", "list": "classic", "puzzle": "1700"}
    )
    terminal = ask("review", "salet", "grout", "--list", "classic", "--puzzle", 1700)
    assert terminal["share"] == window.json()["share"]["plain"]
    assert terminal["share"].startswith("Wordle 1,700 2/6")


def test_both_go_on_with_todays_game(api, run, assisting, journal):
    game = assisting("crane=bbbbg")
    assert api.post("games", json={"kind": "today"}).json()["id"] == game.id
    run("assist", input="those ggggg\n")
    assert [each.words for each in journal.games()] == [("crane", "those")]


def test_both_go_on_with_the_daily_word(api, run):
    for _ in range(2):
        run("play", "--daily", input="aahed\n")
    assert api.post("games", json={"kind": "daily"}).json()["guesses"] == ["aahed", "aahed"]


@pytest.mark.parametrize(
    ("command", "request_", "cause"),
    [
        (
            "play --puzzle 631",
            ("POST", "games", {"kind": "replay", "puzzle": "631"}),
            "not in the journal. ",
        ),
        ("play --game 7", ("GET", "games/7", None), "no game 7. "),
    ],
)
def test_each_words_its_own_remedy_for_one_cause(api, run, command, request_, cause):
    method, path, body = request_
    window = api.request(method, path, json=body).json()["error"].split(cause)
    terminal = run(*command.split(), status=2).stderr.split(cause)
    assert window[0] == terminal[0]
    assert ("Stats" in window[1], "`" in window[1], "`clueful " in terminal[1]) == (
        True,
        False,
        True,
    )
