import pytest

from clueful import load_list

TRAP = {"clues": "least=bbbbb crony=bbygb", "source": "nyt-2023", "hard": True}


def test_words_come_with_their_chances_and_long_shots_apart(api, assisting):
    found = api.post(f"games/{assisting('crane=bbbbg geese=bbbgg', source='nyt').id}/words").json()
    words = {each["word"]: each for each in found["words"]}
    others = float(found["long_shots_percent"].rstrip("%")) / 100
    assert sum(each["probability"] for each in words.values()) == pytest.approx(1 - others, 0.001)
    assert words["those"]["used"]
    assert "bouse" in set(found["long_shots"]) - words.keys()
    assert found["summary"].startswith(f"{len(words)} likely words fit")


def test_advice_rates_the_players_word_beside_the_best(api, assisting):
    asked = {"rate": "MOUND", "patient": True}
    found = api.post(f"games/{assisting(**TRAP).id}/advice", json=asked).json()
    assert (found["best"]["expected"], found["best"]["loss"]) == (pytest.approx(2.8), 0)
    assert (found["rated"]["loss"], found["rated"]["loss_percent"]) == (pytest.approx(0.2), "20%")


def test_a_patient_search_is_proven_and_is_no_further_hint(api, assisting, journal):
    id = assisting(**TRAP).id
    replies = [api.post(f"games/{id}/advice", json={"patient": p}).json() for p in (False, True)]
    assert replies[-1]["proven"]
    assert journal.game(id).hints == 1


def test_a_request_cannot_lengthen_a_search(api, assisting):
    assert api.post(f"games/{assisting().id}/advice", json={"seconds": 1e9}).status_code == 422


def test_a_finished_game_gets_no_advice(api, playing):
    id = playing("those", "those").id
    for route, body in [("hint", {"step": 3}), ("advice", {}), ("warning", {})]:
        assert api.post(f"games/{id}/{route}", json=body).json() == {"error": "The game is over."}


def test_advice_keeps_to_familiar_words_unless_the_switch_is_off(api, assisting):
    game, familiar = assisting("stare=bbbyy", source="nyt", hard=True), load_list().familiar

    def advised(**wishes):
        found = api.post(f"games/{game.id}/advice", json={"patient": True, **wishes}).json()
        assert all(other["guess"] in familiar for other in found["alternatives"])
        return found["familiar"], found["best"]["guess"] in familiar, found["best"]["expected"]

    assert advised()[:2] == (True, True)
    assert advised(familiar=False)[0] is False
    assert advised(familiar=False)[2] != advised()[2]
