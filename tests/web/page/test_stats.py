from pathlib import Path

from playwright.sync_api import expect
from web.page.steps import over_http

from clueful.app import corrections
from clueful.rules.puzzles import today

INPUTS = Path(__file__).parents[2] / "data" / "inputs"
MARKUP = "<img src=x onerror=alert(1)>"
CHAT = f"""\
12/03/2023, 08:15 - {MARKUP}: Wordle 631 2/6

⬛⬛⬛⬛🟩
🟩🟩🟩🟩🟩
12/03/2023, 08:20 - Player B: Wordle 631 1/6

🟩🟩🟩🟩🟩
"""


def test_a_pasted_chat_becomes_statistics_and_its_text_stays_text(page, audit):
    page.goto("./#/stats")
    expect(page.get_by_text("No daily games yet")).to_be_visible()
    page.get_by_label("Share texts").fill(CHAT)
    page.get_by_role("button", name="Import").click()
    page.get_by_role("button", name="Player B").click()
    page.get_by_role("status").get_by_role("button", name="Undo").click()  # the wrong name
    page.get_by_role("button", name=MARKUP).click()
    expect(page.get_by_text(f'Added 1 game from "{MARKUP}"')).to_be_visible()
    expect(page.get_by_role("main").locator("img")).to_have_count(0)
    expect(page.get_by_text("Won in 2: 1 game")).to_be_attached()
    expect(page.locator(".figures dd")).to_have_text(["1", "100%", "2.00", "0", "1", "0"])
    audit()
    page.get_by_role("link", name="Puzzle 631").click()
    expect(page.get_by_text("Which words did you play?")).to_be_visible()


def test_practice_is_counted_apart_and_an_unfinished_game_resumes(page, playing):
    playing("those", "crane", "those")
    playing("vivid", "moist")
    page.goto("./#/stats")
    expect(page.get_by_role("radio", name="Practice")).to_be_checked()
    expect(page.locator(".games li")).to_have_count(2)
    page.get_by_role("radio", name="Daily").check()
    expect(page.locator(".games li")).to_have_count(0)
    page.get_by_role("radio", name="Practice").check()
    page.get_by_role("link", name="Resume").click()
    expect(page.locator(".board")).to_have_text("moist")


@over_http
def test_the_sync_button(page, service, journal):
    journal.save_answers(dict.fromkeys(range(today() - 3), "rebut"))
    service.open.clear()
    page.goto("./#/stats")
    page.get_by_role("button", name="Sync history").click()
    expect(page.get_by_role("button", name="Stop")).to_be_visible()
    service.open.set()
    expect(page.get_by_text("Fetched 3 answers.")).to_be_visible()
    expect(page.get_by_text(f"{today():,} of {today():,} days")).to_be_visible()


@over_http
def test_the_switch_keeps_past_answers_up_to_date(page, journal):
    journal.save_answers(dict.fromkeys(range(today() - 3), "rebut"))
    page.goto("./#/stats")
    switch = page.get_by_role("switch", name="Keep them up to date")
    switch.check()
    expect(page.get_by_text("Fetched 3 answers.")).to_be_visible()
    page.reload()
    expect(switch).to_be_checked()
    with page.expect_response("**/keep-up"):
        switch.uncheck()
    assert journal.keeps_up is False


def test_files_are_picked_or_dropped(page, journal):
    page.goto("./#/stats")
    picker, status = page.get_by_label("Choose files"), page.locator(".report").first
    picker.set_input_files(INPUTS / "whatsapp.zip")
    page.get_by_role("button", name="Ada").click()
    expect(status).to_contain_text('Added 2 games from "Ada"')
    picker.set_input_files(INPUTS / "times-statistics.json")
    expect(status).to_contain_text("times-statistics.json seems to be the Times' statistics")
    page.get_by_role("switch", name="Hard mode").check()
    drop = page.evaluate_handle(
        """() => {
            const drop = new DataTransfer();
            drop.items.add(new File(["date,guesses\\n2023-05-20,trout grout"], "games.csv"));
            return drop;
        }"""
    )
    page.get_by_label("Share texts").dispatch_event("drop", {"dataTransfer": drop})
    expect(status).to_contain_text("Added 1 game.")
    assert journal.last_game(700).result == "2/6*"


def test_two_results_for_one_puzzle_wait_for_the_players_word(page, journal):
    page.goto("./#/stats")
    results = [
        "Wordle 1 1/6 🟩🟩🟩🟩🟩",
        "Wordle 1 2/6 ⬛⬛⬛⬛🟩 🟩🟩🟩🟩🟩",
        "Wordle 2 1/6 🟩🟩🟩🟩🟩",
    ]
    page.get_by_label("Share texts").fill("\n".join(results))
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("seems to be several people's")).to_be_visible()
    assert not journal.games()
    page.get_by_role("button", name="They are all mine").click()
    expect(page.get_by_text("Added 1 game.")).to_be_visible()


def test_a_backup_is_the_terminals_export_and_restores_what_is_gone(page, playing, journal, run):
    playing("those", "crane", "those")
    playing("vivid", "moist")
    exported = run("export", "--format", "json").stdout
    page.goto("./#/stats")
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up").click()
    assert Path(download.value.path()).read_text() == exported
    corrections.remove(journal, 1)
    page.get_by_label("Restore").set_input_files(download.value.path())
    expect(page.get_by_text("Added 1 game; the journal had 1 already.")).to_be_visible()
    assert sorted(game.words for game in journal.games()) == [("crane", "those"), ("moist",)]


@over_http
def test_the_mode_is_the_switchs_when_the_player_is_picked(page, journal):
    page.goto("./#/stats")
    table = "player,number,guesses\nAda,700,trout grout\nBo,700,grout"
    page.get_by_label("Share texts").fill(table)
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Which are you?")).to_be_visible()
    page.get_by_role("switch", name="Hard mode").check()
    page.get_by_role("button", name="Ada").click()
    expect(page.get_by_text("Added 1 game")).to_be_visible()
    assert journal.last_game(700).result == "2/6*"
