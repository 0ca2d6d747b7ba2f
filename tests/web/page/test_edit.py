"""Nothing is stuck in the window, and nothing untrue gets in."""

from playwright.sync_api import expect
from web.page.steps import button, enter, expect_board, open_game, row

from clueful.app.importing import import_games
from clueful.rules.puzzles import today

WON = "ratio=ybyby grout=ggggg"


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def test_a_finished_game_changes_only_through_edit_which_is_undone(page, assisting, journal, audit):
    open_game(page, game := assisting(WON, puzzle="700"))
    expect(page.locator(".board button:enabled:visible")).to_have_count(0)
    page.keyboard.type("1")
    link(page, "Edit").click()
    page.get_by_label("Guess 1").fill("crane")
    page.get_by_label("Puzzle number").fill("701")
    page.get_by_role("switch", name="Hard mode").check()
    page.get_by_label("Word list").select_option("nyt")
    button(page, "Save").click()
    expect(page.get_by_label("Guess 1")).to_have_attribute("aria-invalid", "true")
    assert journal.games() == [game]
    audit()
    tiles = page.get_by_role("group", name="Tiles of row 1").get_by_role("button")
    for place in 0, 0, 1, 1, 2, 2, 4, 4:
        tiles.nth(place).click()
    button(page, "Save").click()
    expect(page.get_by_role("heading", name="Puzzle 701")).to_be_visible()
    [edited] = journal.games()
    assert (edited.clues[0], edited.result, edited.settings.source) == (
        ("crane", "bgbbb"),
        "2/6*",
        "nyt",
    )
    button(page, "Undo").click()
    expect(page.get_by_role("heading", name="Puzzle 700")).to_be_visible()
    assert journal.games() == [game]


def test_a_game_is_reopened_in_assist(page, assisting, journal):
    game = assisting(WON, puzzle="700")
    page.goto(f"./#/edit/{game.id}")
    button(page, "Reopen in Assist").click()
    expect(button(page, "Enter")).to_be_visible()
    enter(page, "trout", "ggggg")
    expect(page.get_by_role("heading", name="Solved in 2 guesses")).to_be_visible()
    assert journal.last_game(700).answer == "trout"


def test_a_removal_is_undone_later_and_back_keeps_the_place(page, journal, audit):
    import_games(journal, "\n".join(f"Wordle {n} 1/6\n🟩🟩🟩🟩🟩" for n in range(40)))
    page.goto("./#/stats")
    page.get_by_label("Share texts").fill("half a thought")
    button(page, "Show more").click()
    edit = link(page, "Edit or remove").nth(20)
    edit.scroll_into_view_if_needed()
    place = edit.bounding_box()
    edit.click()
    button(page, "Remove").click()
    expect(page.locator(".games li")).to_have_count(24)
    expect(page.get_by_label("Share texts")).to_have_value("half a thought")
    assert (edit.bounding_box(), len(journal.games())) == (place, 39)
    page.reload()
    page.get_by_text("Recent changes").click()
    audit()
    page.get_by_role("listitem").filter(has_text="Removed puzzle 19").get_by_role("button").click()
    expect(button(page, "Redo")).to_be_visible()
    assert len(journal.games()) == 40


def test_a_tab_moves_on_when_its_game_is_removed(page, assisting, run):
    open_game(page, assisting("ratio=ybyby"))
    run("edit", 1, "--remove")
    enter(page, "grout", "ggggg")
    expect(page.get_by_role("status")).to_contain_text("That game was removed")
    expect(page.locator(".board [data-letter]")).to_have_count(0)


def test_a_loss_asks_for_the_answer_and_queries_an_odd_one(page, assisting, journal, audit):
    open_game(page, assisting("mound=bgggg " * 5))
    enter(page, "sound", "bgggg")
    expect(page.get_by_label("The answer")).to_be_focused()
    page.keyboard.type("oound\n")
    expect(page.get_by_role("alert")).to_contain_text("OOUND is on no word list")
    audit()
    assert journal.last_game().answer is None
    page.get_by_label("The answer").fill("hound")
    button(page, "Save").click()
    expect(page.get_by_role("heading", name="The word was HOUND")).to_be_visible()


def test_a_word_for_squares_is_queried_and_kept_once_confirmed(page, journal):
    import_games(journal, "Wordle 700 2/6\n\n🟨⬛⬛⬛⬛\n🟩🟩🟩🟩🟩")
    page.goto("./#/edit/1")
    page.get_by_label("Guess 1").fill("tailz")
    page.get_by_label("Guess 2").fill("grout")
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("TAILZ is on no word list")
    assert journal.game(1).words == ()
    button(page, "Keep it").click()
    expect(page.get_by_role("heading", name="Your record")).to_be_visible()
    assert journal.game(1).words == ("tailz", "grout")


def test_the_days_wordle_takes_the_usual_list_after_another_game(page, assisting, journal):
    open_game(page, assisting("example=bbbbbbb", source="english", length=7))
    button(page, "New game").click()
    button(page, "Start").click()
    expect(page.get_by_role("heading", name=f"Puzzle {today():,}")).to_be_visible()
    enter(page, "grout", "ggggg")
    expect(page.get_by_role("heading", name="Solved in 1 guess")).to_be_visible()
    assert journal.last_game(today()).settings.source == "nyt"


def test_a_row_is_queried_for_its_word_and_for_the_mode(page, assisting, journal):
    open_game(page, game := assisting(hard=True))
    enter(page, "tailz", "ybbbb")
    expect(row(page, 1).locator(".suspect")).to_have_count(5)
    button(page, "Keep it").click()
    enter(page, "crone", "bggbb")
    expect(page.locator(".note")).to_contain_text("Row 2, CRONE, breaks hard mode")
    button(page, "Turn off hard mode").click()
    expect(page.get_by_role("log")).to_contain_text("crone:")
    assert (journal.game(game.id).words, journal.game(game.id).result) == (
        ("tailz", "crone"),
        "-/6",
    )


def test_back_keeps_a_typed_game_and_a_fault_is_marked(page):
    page.goto("./#/review/new")
    guesses = page.get_by_label("Your guesses")
    guesses.fill("crane moizt hoist")
    button(page, "Review").click()
    expect(guesses).to_have_attribute("aria-invalid", "true")
    page.keyboard.type("moist\n")  # the faulty word is selected
    expect(page.get_by_role("heading", name="HOIST in 3 guesses")).to_be_visible()
    page.go_back()
    expect(guesses).to_have_value("crane moist hoist")


def test_a_game_begun_after_midnight_is_moved_to_yesterday_and_goes_on(page, assisting, journal):
    open_game(page, assisting("ratio=ybyby"))
    link(page, "Edit this game").click()
    page.get_by_label("Puzzle number").fill("yesterday")
    button(page, "Save").click()
    expect_board(page)
    enter(page, "grout", "ggggg")
    expect(page.get_by_role("heading", name="Solved in 2 guesses")).to_be_visible()
    assert journal.last_game().number == today() - 1
