from playwright.sync_api import expect
from web.page.steps import button, copied_share_text, expect_board, open_game, over_http, press, row

from clueful.journal import Playing


def test_a_game_by_both_keyboards_to_its_share_text_and_review(page, playing, audit):
    open_game(page, playing("those"))
    page.keyboard.type("GeeSe\n")
    spoken = "geese: G gray, E gray, E gray, S green, E green"
    expect(row(page, 1)).to_have_accessible_name(f"Row 1, {spoken}")
    expect(page.get_by_role("log")).to_contain_text(spoken)
    expect(page.get_by_text("The extra E is gray")).to_be_visible()
    for key in ("s", "h", "o", "o", "x", "Backspace", "t", "Enter"):
        page.locator(f".key[data-key={key}]").click()
    expect(button(page, "T yellow")).to_be_visible()
    expect(button(page, "S green")).to_be_visible()  # a key's colour only rises
    audit()

    page.keyboard.type("those\n")
    expect(page.get_by_role("heading", name="Solved in 3 guesses")).to_be_visible()
    copied = copied_share_text(page)
    assert copied.splitlines() == ["clueful 3/6", "", "⬛⬛⬛🟩🟩", "🟨🟩🟩⬛🟨", "🟩🟩🟩🟩🟩"]
    page.get_by_role("main").get_by_role("link", name="Review").click()
    expect(page.get_by_role("heading", name="THOSE in 3 guesses")).to_be_visible()


def test_a_refused_word_stays_to_be_corrected_and_a_loss_tells_the_word(page, playing):
    open_game(page, playing("vivid", *["crane"] * 5))
    page.keyboard.type("cranx\n")
    expect(page.get_by_role("status")).to_have_text("CRANX is not in the word list.")
    page.keyboard.press("Backspace")
    page.keyboard.type("k\n")
    expect(page.get_by_role("heading", name="The word was VIVID")).to_be_visible()


def test_keys_typed_while_tiles_turn_are_kept(page, playing, journal):
    page.emulate_media(reduced_motion="no-preference")
    open_game(page, game := playing("those"))
    page.keyboard.type("crane\nmoist\nthose\n")
    expect(page.get_by_role("heading", name="Solved in 3 guesses")).to_be_visible()
    assert journal.game(game.id).words == ("crane", "moist", "those")


def test_tiles_move_only_if_motion_is_welcome(page, playing):
    open_game(page, playing("those"))
    page.keyboard.type("c")
    tile = row(page, 1).get_by_text("c")
    expect(tile).to_have_css("animation-name", "none")
    page.emulate_media(reduced_motion="no-preference")
    expect(tile).to_have_css("animation-name", "pop")


def test_words_and_hints_come_only_when_asked_for(page, playing, journal, audit):
    open_game(page, game := playing("grout", "ratio", "other", "court", source="english"))
    assert "grout" not in page.content().lower()
    for hint in ("2 words fit.", "Try G: there is a 50% chance", "A good guess is"):
        page.get_by_role("button", name="Hint").click()
        expect(page.locator(".note")).to_contain_text(hint)
    button(page, "Words").click()
    expect(page.locator(".word-list button")).to_have_text(["grout", "trout"])
    audit()
    button(page, "grout").click()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Solved in 4 guesses")).to_be_visible()
    assert journal.game(game.id).hints == 4


def test_a_new_game_by_keyboard_alone_survives_a_reload(page, journal, audit):
    journal.set_keeps_up(False)
    page.goto("./")
    expect_board(page)
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="New game")).to_be_visible()
    audit()
    press(page, "ArrowRight", "Tab", "End", "Tab", "7", "Tab", "Space", "Tab", "Tab", "Enter")
    expect(page.get_by_role("heading", name="Daily word")).to_be_visible()
    page.keyboard.type("example\n")
    expect(page.locator(".board [data-tile]")).to_have_count(7)
    page.reload()
    expect(row(page, 1)).to_have_text("example")
    expect(page.get_by_text("hard mode · Common English, any length · 7 letters")).to_be_visible()


def test_a_tab_catches_up_with_a_move_made_elsewhere(page, playing, journal):
    open_game(page, game := playing("those"))
    Playing(journal, game).guess("crane")
    page.keyboard.type("moist\n")
    expect(page.get_by_role("status")).to_contain_text("another window or terminal")
    expect(row(page, 1)).to_have_text("crane")
    page.keyboard.press("Enter")
    expect(page.locator(".board [data-tile]")).to_have_count(10)
    assert journal.game(game.id).words == ("crane", "moist")


@over_http
def test_a_terminals_game_in_another_alphabet_gets_its_keys(page, playing, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("niño\nmano\n", encoding="utf-8")
    open_game(page, playing("niño", source=str(words), length=4))
    for key in ("n", "i", "ñ", "o", "Enter"):
        button(page, key if key == "Enter" else key.upper()).click()
    expect(page.get_by_role("heading", name="Solved in 1 guess")).to_be_visible()


def test_the_palette_is_kept_and_reaches_the_share_text(page, playing, audit):
    open_game(page, playing("those", "those"))
    button(page, "Help").click()
    audit()
    page.keyboard.press("Escape")
    button(page, "Appearance").click()
    page.get_by_role("radio", name="Dark").check()
    page.get_by_role("switch", name="High contrast").check()
    page.reload()
    expect(page.locator("html")).to_have_css("background-color", "rgb(0, 0, 0)")
    assert copied_share_text(page).endswith("🟧🟧🟧🟧🟧")


@over_http
def test_a_missing_game_and_a_stopped_server_are_explained(page):
    page.goto("./#/play/99")
    expect(page.get_by_text("The journal has no game 99.")).to_be_visible()
    page.get_by_role("link", name="Play").click()
    expect_board(page)
    page.route("**/api/**", lambda route: route.abort("connectionrefused"))
    page.keyboard.type("crane\n")
    expect(page.locator(".note")).to_contain_text("clueful is not running")
    expect(row(page, 1)).to_have_text("crane")


@over_http
def test_a_turkish_game_has_its_capitals_and_a_korean_one_is_declined(page, playing, tmp_path):
    (path := tmp_path / "words.txt").write_text("kırık\nkirik\n사람", encoding="utf-8")
    open_game(page, playing("kirik", "kırık", source=str(path), language="tr"))
    page.keyboard.type("kirik\n")
    page.get_by_role("link", name="Review").last.click()
    expect(page.get_by_role("heading", level=1)).to_have_text("KİRİK in 2 guesses")
    assert "".join(page.locator(".tiles").nth(1).inner_text().split()) == "KİRİK"
    page.goto(f"./#/play/{playing('사람', source=str(path), language='ko').id}")
    expect(page.get_by_text("Open this game in the terminal")).to_be_visible()
