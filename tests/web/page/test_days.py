"""A day has one game, in any number of tabs."""

from playwright.sync_api import expect
from web.page.steps import button, enter, open_assist, open_game, over_http, row

from clueful.app.importing import import_games
from clueful.rules.puzzles import today


def heading(page, name):
    return page.get_by_role("heading", name=name)


def start(page, kind):
    button(page, "New game").click()
    page.get_by_role("radio", name=kind).check()
    return button(page, "Start")


def test_blank_boards_left_open_overnight_become_the_next_days(page, journal, days_pass):
    reloaded, untouched, late = (
        open_assist(tab) for tab in (page, *(page.context.new_page() for _ in "12"))
    )
    days_pass()
    reloaded.reload()
    expect(heading(reloaded, f"Puzzle {today():,}")).to_be_visible()
    enter(untouched, "ratio", "ybyby")
    expect(heading(untouched, f"Puzzle {today():,}")).to_be_visible()
    enter(late, "crane", "bbbbb")
    expect(row(late, 1)).to_contain_text("ratio")
    enter(late, "grout", "ggggg")
    expect(heading(late, "Solved in 2 guesses")).to_be_visible()
    assert [(game.number, game.daily, game.score) for game in journal.games()] == [
        (today(), True, 2)
    ]


def test_a_finished_day_shows_its_result_until_the_next(page, journal, days_pass, audit):
    import_games(journal, f"Wordle {today()} 2/6\n\n🟨⬛🟨⬛🟨\n🟩🟩🟩🟩🟩")
    open_assist(page)
    expect(heading(page, "Solved in 2 guesses")).to_be_visible()
    expect(page.locator(".board [data-tile]")).to_have_count(10)
    audit()
    days_pass()
    page.evaluate("dispatchEvent(new Event('focus'))")
    button(page, "Open today's").click()
    expect(heading(page, f"Puzzle {today():,}")).to_be_visible()
    expect(page.locator(".board [data-tile]")).to_have_count(0)


def test_the_daily_word_is_played_once_and_on_the_usual_list(page, playing, journal):
    open_game(page, playing("example", source="english", length=7))
    start(page, "Daily word").dblclick()
    expect(heading(page, "Daily word")).to_be_visible()
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_text("With hints", exact=True)).to_be_visible()
    page.keyboard.type("aahed\n" * 6)
    expect(heading(page, "The word was")).to_be_visible()
    starting = start(page, "Daily word")
    page.get_by_role("switch", name="Hard mode").check()
    starting.click()
    expect(page.get_by_role("status")).to_contain_text("this one is finished")
    expect(page.get_by_text("With hints", exact=True)).to_be_visible()
    assert [(game.settings.source, game.result) for game in journal.games()] == [("nyt", "X/6")]


@over_http
def test_a_yes_fetches_past_answers_and_then_one_is_replayed(
    page, playing, journal, service, audit
):
    journal.save_answers(dict.fromkeys(range(today() - 3), "rebut"))
    open_game(page, playing("example", source="english", length=7))
    expect(button(page, "Fetch them")).to_be_visible()
    audit()
    assert service.asked == []
    button(page, "Fetch them").click()
    expect(page.get_by_text("Fetched 3 answers.")).to_be_visible()
    starting = start(page, "Past puzzle")
    page.get_by_label("Puzzle number or date").fill("yesterday")
    starting.click()
    expect(heading(page, "Replay of")).to_be_visible()
    page.keyboard.type("cigar\n")
    expect(heading(page, "Solved in 1 guess")).to_be_visible()
    assert (journal.last_game().settings.source, journal.keeps_up) == ("nyt", True)


@over_http
def test_a_no_is_for_good(page, service, journal):
    button(open_assist(page), "No thanks").click()
    expect(button(page, "Fetch them")).to_be_hidden()
    with page.expect_response("**/keep-up") as reply:
        page.reload()
    assert (reply.value.json()["asks"], service.asked) == (False, [])


@over_http
def test_a_busy_service_is_shown_as_a_wait_that_stop_ends(page, service):
    service.status = 429
    button(open_assist(page), "Fetch them").click()
    expect(page.get_by_text("The service is busy. Waiting")).to_be_visible()
    button(page, "Stop").click()
    expect(page.get_by_text("Stopped after 0 answers.")).to_be_visible()
