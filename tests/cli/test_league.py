import json
import random
from statistics import fmean

import pytest
from friends import FRIENDS, LOST, chat, share

from clueful.rules.puzzles import today


@pytest.fixture
def league(ask):
    return lambda *options, text=FRIENDS: ask("league", "-", *options, input=text)


def test_skipping_hard_days_earns_nothing_and_nothing_is_stored(league, home):
    ada, cy, bo, dee = league()["players"]
    assert [each["name"] for each in (ada, cy, bo, dee)] == ["Ada", "Cy", "Bo", "Dee"]
    assert bo["average"] < ada["average"]
    assert (ada["adjusted"], bo["adjusted"], dee["adjusted"]) == (-1.125, 0.75, None)
    assert (cy["played"], cy["won"], cy["average"], cy["best_streak"]) == (4, 3, 4, 2)
    assert (bo["rank"], cy["rank"], dee["rank"]) == (2, 2, None)
    assert not home.exists()


def test_adjusted_is_as_it_is_defined(league):
    rng = random.Random(1)
    days = {
        name: {day: rng.randint(1, LOST) for day in range(900, 940) if rng.random() < 0.4}
        for name in ("Ada", "Bo", "Cy", "Dee")
    }
    players = league(text=chat(**days))["players"]
    for each in players:
        own, others = days[each["name"]], [days[n] for n in days if n != each["name"]]
        shared = {day: [other[day] for other in others if day in other] for day in own}
        gaps = [own[day] - fmean(theirs) for day, theirs in shared.items() if theirs]
        assert (each["adjusted"], each["shared"]) == (pytest.approx(fmean(gaps)), len(gaps))
    assert players == sorted(players, key=lambda each: each["adjusted"])


def test_head_to_head(league, run):
    assert league("--player", "cy")["head_to_head"]["against"][0] == {
        "name": "Ada",
        "ahead": 0,
        "level": 1,
        "behind": 3,
    }
    assert "Ada, head to head" in run("league", "-", input=FRIENDS).stdout
    refusal = run("league", "-", "--player", "Eve", input=FRIENDS, status=2).stderr
    assert '"Ada"' in refusal and "--all-mine" not in refusal


def test_a_period(league, run):
    assert [league("--last", 3)[end] for end in ("first", "last")] == [1003, 1005]
    found = league("--since", "2024-03-16", "--until", 1002)
    assert {each["name"]: each["played"] for each in found["players"]} == {
        "Ada": 2,
        "Bo": 1,
        "Cy": 2,
    }
    refusal = run("league", "-", "--since", 1100, input=FRIENDS, status=2).stderr
    assert "They run from 2024-03-15 to 2024-03-20" in refusal


def test_only_a_days_first_result_counts_and_none_from_the_future(league):
    again = FRIENDS + chat(Cy={1001: 1, today() + 9: 1})
    assert league(text=again) == league()


def test_the_table_for_the_chat_is_no_result_when_it_is_read_back(league, run):
    table = run("league", "-", "--share", input=FRIENDS).stdout
    assert "1. Ada: -1.12 (4 of 4 won, average 3.75)" in table
    assert league(text=f"{FRIENDS}12/03/2024, 09:16 - Bo: {table}") == league()


def test_a_terminals_colours_change_nothing(league):
    assert (
        league(text="".join(f"\x1b[1;32m{line}\x1b[0m\n" for line in FRIENDS.splitlines()))
        == league()
    )


def test_names_stay_text(league, run):
    names = ["[red]Ada\x1b[2J", "Bo\n1. Cy", "👩\u200d🔬"]
    text = json.dumps({"messages": [{"from": name, "text": share(1000, 3)} for name in names]})
    assert {each["name"] for each in league(text=text)["players"]} >= {names[0], names[2]}
    for options in (), ("--share",):
        shown = run("league", "-", *options, input=text).stdout
        assert "[red]Ada" in shown and names[2] in shown
        assert "\x1b" not in shown and "\n1. Cy" not in shown


@pytest.mark.parametrize(
    ("text", "cause"),
    [(share(1000, 3), "No result has a sender. Export the chat"), ("hello", "has no result")],
)
def test_a_text_with_no_league_says_why(run, text, cause):
    assert cause in run("league", "-", input=text, status=2).stderr
