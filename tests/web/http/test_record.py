import time

from clueful.rules.puzzles import date_of, today
from clueful.web.views.record import GAMES_A_PAGE

WON_IN_TWO = "Wordle {} 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩\n"


def test_pasted_results_reach_the_statistics_once(api):
    text = "\n".join(WON_IN_TWO.format(number) for number in (10, 11, 12, 14))
    for _ in range(2):
        assert api.post("imports", json={"text": text}).json()["read"] == 4
    record = api.get("stats").json()
    daily = record["daily"]
    assert (daily["played"], daily["best_streak"], daily["distribution"]["2"]) == (4, 3, 4)
    assert record["practice"]["played"] == 0


def test_a_group_chat_asks_which_player(api, journal):
    text = (
        f"12/03/2023, 08:15 - Player A: {WON_IN_TWO.format(631)}"
        "12/03/2023, 08:20 - Player B: Wordle 631 1/6\n\n🟩🟩🟩🟩🟩\n"
    )
    assert api.post("imports", json={"text": text}).json()["players"] == ["Player A", "Player B"]
    assert journal.games() == []
    api.post("imports", json={"text": text, "player": "Player B"})
    assert [game.score for game in journal.games()] == [1]


def test_past_games_come_in_pages_by_puzzle(api, playing):
    numbers = [*range(100, 110), *range(10, 20)]
    api.post("imports", json={"text": "\n".join(map(WON_IN_TWO.format, numbers))})
    playing("those", "those")
    pages = [api.get(f"games?daily=true&skip={skip}").json() for skip in (0, GAMES_A_PAGE)]
    titles = [game["title"] for page in pages for game in page["games"]]
    assert titles == [f"Puzzle {number}" for number in sorted(numbers, reverse=True)]
    assert api.get("games?daily=false").json()["total"] == 1


def finished_sync(api):
    while (history := api.get("history").json())["sync"]["running"]:
        time.sleep(0.02)
    return history


def test_sync_fetches_the_missing_days_and_only_when_asked(api, service, journal):
    journal.save_answers(dict.fromkeys(range(today() - 3), "rebut"))
    assert api.get("history").json()["known"] == today() - 3
    assert service.asked == []
    service.open.clear()
    for _ in range(2):  # a second press starts no second sync
        assert api.post("history/sync").json()["sync"]["running"]
    service.open.set()
    history = finished_sync(api)
    assert (history["known"], history["sync"]["outcome"]) == (today(), "Fetched 3 answers.")
    assert sorted(service.asked) == [date_of(today() - days) for days in (3, 2, 1)]


def test_a_sync_can_be_stopped(api, service):
    service.open.clear()
    api.post("history/sync")
    api.post("history/stop")
    service.open.set()
    assert finished_sync(api)["known"] == len(service.asked) < 10


def test_a_failing_service_is_reported(api, service):
    service.status = 403
    api.post("history/sync")
    sync = finished_sync(api)["sync"]
    assert sync["failed"]
    assert "HTTP 403" in sync["outcome"]
