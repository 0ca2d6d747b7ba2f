import json

import pytest
from drawn_boards import draw
from PIL import Image

from clueful.rules.puzzles import today

WON = "salet=gybbb stair=gbgby shark=ggggg"
LOST = "salet=gybbb " * 5 + "stair=gbgby"
CLASSIC = "--list", "classic"


@pytest.fixture
def shot(browser, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = browser.new_page(viewport={"width": 390, "height": 700})

    def shot(clues, name="board.png", **looks):
        draw(page, clues, **looks)
        page.screenshot(path=name)
        return name

    yield shot
    page.close()


def test_the_clues_are_ready_for_another_command(run, ask, shot):
    done = run("read", shot("crane=bygbb stair=gbgby", typed="shark"))
    assert (done.stdout, done.stderr) == ("crane=bygbb stair=gbgby\n", "")
    assert ask("hint", *done.stdout.split())["proven"]


def test_a_doubt_and_a_picture_with_no_board_are_told(run, ask, shot):
    files = shot(WON, "a.png"), shot("snack=bbbbb", "b.jpg", cover=88), shot("", "c.png")
    boards = ask("read", *files)["boards"]
    assert [(each["file"], len(each["clues"]), each["sure"]) for each in boards] == [
        ("a.png", 3, True),
        ("b.jpg", 1, False),
        ("c.png", 0, False),
    ]
    done = run("read", *files, status=1)
    assert done.stdout.startswith(f"a.png: {WON}\nb.jpg: sn")
    assert "tile 3 is hard to read" in done.stderr and "c.png shows no played row" in done.stderr


def test_a_file_that_is_no_picture_or_too_large_is_refused(run, shot, tmp_path):
    (tmp_path / "cut.png").write_bytes((tmp_path / shot(WON)).read_bytes()[:900])
    (tmp_path / "text.png").write_text("crane")
    Image.new("1", (8000, 7000)).save("large.png")
    Image.new("1", (14000, 14000)).save("huge.png")
    for name, reason in {
        "cut.png": "damaged or cut short",
        "text.png": "not a picture",
        "large.png": "limit of 50 million pixels",
        "huge.png": "limit of 50 million pixels",
        "missing.png": "Cannot read",
    }.items():
        done = run("read", name, "--json", status=2)
        assert reason in done.stderr and json.loads(done.stdout)["boards"][0]["clues"] == []


def test_a_screenshot_gets_the_review_of_its_words_and_is_not_stored(ask, shot, journal):
    typed = ask("review", "salet", "stair", "shark", *CLASSIC)
    assert ask("review", shot(WON, "Board.PNG"), *CLASSIC) == typed
    assert not journal.path.exists()


def test_a_review_needs_a_finished_game_and_an_answer_that_fits(run, ask, shot):
    assert "not over" in run("review", shot("salet=gybbb"), status=2).stderr
    assert "--answer" in run("review", lost := shot(LOST), status=2).stderr
    assert "do not fit MOIST" in run("review", lost, "--answer", "moist", status=1).stderr
    for word in "abc", "sharks":
        assert "do not fit" in run("review", lost, "--answer", word, status=1).stderr
    assert "6 rows, not 1 word" in run("review", "--file", lost, "salet", status=2).stderr
    assert ask("review", lost, "--answer", "shark", *CLASSIC)["won"] is False


def test_a_board_with_a_recent_answer_is_judged_as_that_day(run, shot, journal):
    journal.save_answers({today() - 3: "shark"})
    done = run("review", shot(WON), *CLASSIC)
    assert f"puzzle {today() - 3:,}" in done.stderr and f"Wordle {today() - 3:,} 3/6" in done.stdout


def test_no_history_leaves_the_day_alone(run, shot, journal):
    journal.save_answers({today() - 3: "shark"})
    assert "puzzle" not in run("review", shot(WON), *CLASSIC, "--no-history").stderr
