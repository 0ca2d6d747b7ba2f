from concurrent.futures import ThreadPoolExecutor

import pytest

from clueful.rules.puzzles import today


def guess(api, game, word):
    body = {"word": word, "revision": game["revision"]}
    return api.post(f"games/{game['id']}/guesses", json=body)


def rows(game, *clues):
    pairs = [clue.split("=") for clue in clues]
    return {"rows": [{"guess": g, "tiles": t} for g, t in pairs], "revision": game.revision}


def test_a_game_from_start_to_finish(api, journal):
    game = api.post("games", json={"list": "english-common", "length": 6, "hard": True}).json()
    secret = journal.game(game["id"]).answer
    assert (game["length"], game["turns"], game["hard"], game["over"]) == (6, 6, True, False)
    game = guess(api, game, secret.upper()).json()
    assert (game["won"], game["answer"], game["tiles"]) == (True, secret, ["gggggg"])
    assert game["share"] == {
        "plain": "clueful 1/6*\n\n🟩🟩🟩🟩🟩🟩",
        "high_contrast": "clueful 1/6*\n\n🟧🟧🟧🟧🟧🟧",
    }


def test_the_secret_stays_on_the_server_until_the_game_ends(api, playing):
    id = playing("vivid").id
    game = api.get(f"games/{id}").json()
    for _ in range(6):
        replies = [
            api.get(f"games/{id}"),
            api.get("games?daily=false"),
            api.get("stats"),
            api.get("choices"),
            api.post(f"games/{id}/review"),
            api.get(f"games/{id}/record"),
            api.put(f"games/{id}/record", json={"answer": "crane", "revision": game["revision"]}),
            api.post(f"games/{id}/preview", json={"rows": [], "revision": game["revision"]}),
        ]
        assert not any("vivid" in reply.text.lower() for reply in replies)
        assert (game["answer"], game["left"], game["share"]) == (None, [], None)
        game = guess(api, game, "crane").json()
    assert (game["over"], game["won"], game["answer"]) == (True, False, "vivid")


def test_a_refused_guess_says_why_and_costs_no_turn(api, playing):
    game = api.get(f"games/{playing('those', 'house', hard=True).id}").json()
    for word, reason in [
        ("xxxxx", "XXXXX is not in the word list."),
        ("the", "THE has 3 letters; this game's words have 5."),
        ("crane", "4th letter must be S."),
    ]:
        reply = guess(api, game, word)
        assert (reply.status_code, reply.json()) == (422, {"error": reason})
    assert api.get(f"games/{game['id']}").json() == game


def test_only_the_first_gray_duplicate_is_explained(api, playing):
    game = guess(api, api.get(f"games/{playing('those').id}").json(), "geese").json()
    assert game["note"] == "The extra E is gray because the answer has only one E."
    assert game["keyboard"] == {"g": "b", "e": "g", "s": "g"}
    assert guess(api, game, "tease").json()["note"] is None


def test_the_daily_word_is_taken_up_where_it_was_left(api):
    game = guess(api, api.post("games", json={"kind": "daily"}).json(), "salet").json()
    assert api.post("games", json={"kind": "daily"}).json() == game


def test_a_past_puzzle_is_replayed_from_the_history(api, journal):
    asked = {"kind": "replay", "puzzle": "2023-03-12"}
    assert "puzzle 631 is not in the journal" in api.post("games", json=asked).json()["error"]
    journal.save_answers({631: "grout"})
    game = guess(api, api.post("games", json=asked).json(), "grout").json()
    assert (game["title"], game["day"], game["won"]) == ("Replay of 631", "2023-03-12", True)


def test_only_the_days_wordle_is_a_daily_game(api, journal):
    games = [api.post("games", json={"kind": kind}).json() for kind in ("wordle", "elsewhere")]
    assert [game["title"] for game in games] == [f"Puzzle {today():,}", "Practice"]
    assert [journal.game(game["id"]).daily for game in games] == [True, False]


def test_rows_are_previewed_without_saving_and_then_saved(api, assisting, journal):
    game = assisting(source="classic-all")
    body = rows(game, "arose=bbbyg", "besee=byybg")
    assert api.post(f"games/{game.id}/preview", json=body).json() == {"left": [89, 12]}
    assert journal.game(game.id).rows == ()
    assert api.put(f"games/{game.id}/rows", json=body).json()["left"] == [89, 12]
    assert journal.game(game.id).words == ("arose", "besee")


def test_a_contradiction_names_its_row_and_the_tiles_that_would_mend_it(api, assisting, journal):
    game = assisting("arose=bbbyg", source="classic-all")
    reply = api.put(f"games/{game.id}/rows", json=rows(game, "arose=bbbyg", "siege=ggggb"))
    assert (reply.status_code, reply.json()["row"]) == (422, 1)
    assert {"row": 1, "place": 4, "tiles": "ggggg", "words": 1} in reply.json()["fixes"]
    assert journal.game(game.id) == game


def test_tiles_cannot_be_set_in_a_practice_game(api, playing, journal):
    game = playing("those")
    assert api.put(f"games/{game.id}/rows", json=rows(game, "crane=ggggg")).status_code == 422
    assert journal.game(game.id) == game


def test_each_view_opens_the_game_that_was_left_off(api, playing, assisting):
    assert api.get("choices").json()["play"] is None
    games = playing("those", "crane"), assisting("crane=bbbbg"), playing("grout", "grout")
    earlier = api.post("games", json={"kind": "wordle", "puzzle": "yesterday"}).json()
    body = {"rows": [{"guess": "crane", "tiles": "bbbbb"}], "revision": earlier["revision"]}
    assert api.put(f"games/{earlier['id']}/rows", json=body).is_success
    choices = api.get("choices").json()
    todays = api.post("games", json={"kind": "today"}).json()
    assert [choices["play"], todays["id"], choices["review"]] == [game.id for game in games]


@pytest.mark.parametrize(
    "body",
    [{"kind": "other"}, {"length": 99}, {"length": 6}, {"puzzle": "soon"}, {"hrad": True}, [1]],
)
def test_bad_settings_get_a_message(api, body):
    reply = api.post("games", json=body)
    assert reply.status_code == 422
    assert reply.json()["error"].endswith(".")


def test_a_game_that_does_not_exist(api):
    assert [api.get(f"games/{id}").status_code for id in (7, -1, 10**30)] == [404] * 3


def test_a_move_from_a_stale_tab_is_refused(api, playing, run, journal):
    game = api.get(f"games/{playing('those').id}").json()
    run("play", "--game", game["id"], input="crane\n")
    assert guess(api, game, "moist").status_code == 409
    assert journal.game(game["id"]).words == ("crane",)


def test_two_tabs_and_a_terminal_at_once_lose_nothing(api, playing, run, journal):
    id = playing("vivid", turns=30).id

    def tab(word):
        made = 0
        while made < 10:
            status = guess(api, api.get(f"games/{id}").json(), word).status_code
            assert status in (200, 409)
            made += status == 200

    with ThreadPoolExecutor() as pool:
        tabs = [pool.submit(tab, word) for word in ("crane", "moist")]
        terminal = run("play", "--game", id, input="build\n" * 10)
        for each in tabs:
            each.result()
    words = journal.game(id).words
    typed = 10 - terminal.stderr.count("Your move was not made")
    assert [words.count(word) for word in ("crane", "moist", "build")] == [10, 10, typed]
