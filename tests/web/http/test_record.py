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


def test_a_sync_stops_while_it_waits_for_a_reply(api, service):
    service.open.clear()
    api.post("history/sync")
    api.post("history/stop")
    assert finished_sync(api)["sync"]["outcome"] == "Stopped after 0 answers."


def test_a_pause_is_shown_as_one_and_can_be_cut_short(api, service):
    service.status = 429
    api.post("history/sync")
    while not (sync := api.get("history").json()["sync"])["waiting"]:
        time.sleep(0.02)
    assert sync["running"] and 1 < sync["waiting"] <= 50
    api.post("history/stop")
    assert finished_sync(api)["sync"]["outcome"] == "Stopped after 0 answers."
    assert len(service.asked) <= 4  # none was tried again, so the pause was not sat out


def test_answers_are_kept_up_to_date_only_after_a_yes(api, service, journal, days_pass):
    def visit(**consent):
        api.post("history/keep-up", json=consent)
        history = finished_sync(api)
        return history["asks"], history["keeps_up"], len(service.asked)

    journal.save_answers(dict.fromkeys(range(today() - 3), "rebut"))
    assert visit() == (True, False, 0)
    assert visit(wanted=False) == visit() == (False, False, 0)
    assert visit(wanted=True) == visit() == (False, True, 3)
    days_pass()
    assert visit() == (False, True, 4)
    visit(wanted=False)
    days_pass()
    assert visit() == (False, False, 4)


def test_a_failed_sync_is_not_repeated_at_every_visit(api, service, journal, monkeypatch):
    journal.save_answers(dict.fromkeys(range(today() - 1), "rebut"))
    journal.set_keeps_up(True)
    service.status = 403
    for asked, pause in (1, 600), (1, 600), (2, 0):
        monkeypatch.setattr("clueful.background.RETRY_SECONDS", pause)
        api.post("history/keep-up", json={})
        assert finished_sync(api)["sync"]["failed"] and len(service.asked) == asked


def test_a_failing_service_is_reported(api, service):
    service.status = 403
    api.post("history/sync")
    sync = finished_sync(api)["sync"]
    assert sync["failed"]
    assert "HTTP 403" in sync["outcome"]
