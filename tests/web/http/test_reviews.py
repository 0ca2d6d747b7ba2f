import re

import pytest


def test_a_review_adds_up_and_its_groups_hold_every_word(api, playing):
    game = playing("grout", "salet", "corny", "grout")
    review = api.post(f"games/{game.id}/review").json()["review"]
    assert review["par"] + review["cost"] - review["luck"] == pytest.approx(3)
    assert review["program"][-1] == {"guess": "grout", "tiles": "ggggg"}
    for row in review["rows"]:
        for split in (row["split"], row["best_split"]):
            assert sum(group["size"] for group in split) == row["before"]
        [own] = [group for group in row["split"] if group["has_answer"]]
        assert (own["tiles"], own["size"]) == (row["tiles"], row["after"])


def test_a_guess_that_another_site_took_is_reviewed(api, assisting):
    id = assisting("grrut=ggbgg grout=ggggg", trusted=["grrut"]).id
    review = api.post(f"games/{id}/review").json()["review"]
    assert [row["guess"] for row in review["rows"]] == ["grrut", "grout"]


def test_a_lost_game_needs_an_answer_that_fits(api, assisting):
    game = assisting("crane=bbbbb " * 6)
    id = game.id
    assert api.post(f"games/{id}/review").json()["review"] is None
    seen = {"revision": game.revision}
    assert api.put(f"games/{id}/record", json=seen | {"answer": "those"}).status_code == 422
    assert api.put(f"games/{id}/record", json=seen | {"answer": "Build "}).is_success
    review = api.post(f"games/{id}/review").json()["review"]
    assert (review["answer"], review["won"], review["guesses"]) == ("build", False, 7)


@pytest.mark.parametrize(
    "typed",
    [
        {"guesses": " "},
        {"guesses": "cr4ne"},
        {"guesses": "crane moists"},
        {"guesses": "cranes moist"},
        {"guesses": "crane", "answer": "the"},
        {"guesses": "crane crane", "answer": "crane"},
        {"guesses": "crane " * 9, "answer": "moist"},
        {"guesses": "crane", "puzzle": "someday"},
        {"guesses": "crane " * 1000},
    ],
)
def test_a_game_that_cannot_be_gets_a_message(api, typed):
    reply = api.post("reviews", json=typed)
    assert reply.status_code == 422
    assert reply.json()["error"].endswith(".")


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("reviews", {}),
        ("reviews", {"guesses": "planet"}),
        ("reviews", {"guesses": "crane", "list": "other"}),
        ("games/1/guesses", {}),
    ],
)
def test_a_refusal_has_no_list_id_command_or_word_of_the_framework(api, route, body):
    reply = api.post(route, json=body)
    assert reply.status_code == 422
    assert not re.search(r"nyt|english|`|[Ff]ield|required", reply.json()["error"])
