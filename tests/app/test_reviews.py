import pytest

from clueful import BadInput, CheckFailed, Effort, Rules
from clueful.app import reviews
from clueful.app.importing import import_games
from clueful.app.setup import Setup
from clueful.errors import GameNotOver

BRIEF = Effort(None, 300)
WON = "Wordle 412 2/6\n\n🟨⬛🟨⬛🟨\n🟩🟩🟩🟩🟩"
LOST = "Wordle 412 X/6\n\n" + "⬛🟩🟩🟩🟩\n" * 6


def imported(journal, text):
    import_games(journal, text)
    return journal.last_game()


def test_words_are_checked_against_the_squares_and_saved(journal):
    game = imported(journal, WON)
    with pytest.raises(
        CheckFailed, match="Row 1: against GROUT, the 1st tile of CRANE would be gray"
    ):
        reviews.complete(journal, game, ["crane", "grout"])
    with pytest.raises(BadInput, match="2 rows, not 1 word"):
        reviews.complete(journal, game, ["grout"])
    reviews.complete(journal, game, ["RATIO", "grout"])
    assert (journal.last_game().words, journal.last_game().answer) == (("ratio", "grout"), "grout")


def test_words_must_fit_the_days_known_answer(journal):
    journal.save_answers({412: "grout"})
    with pytest.raises(CheckFailed, match="Row 2, TROUT, does not fit the answer to puzzle 412"):
        reviews.complete(journal, imported(journal, WON), ["ratio", "trout"])
    assert journal.last_game().words == ()


def test_a_lost_games_words_are_kept_only_once_an_answer_bears_them_out(journal):
    game = reviews.complete(journal, imported(journal, LOST), ["mound"] * 6)
    assert (game.words, journal.last_game().words) == (("mound",) * 6, ())
    reviews.complete(journal, game, answer="hound")
    assert (journal.last_game().words, journal.last_game().answer) == (game.words, "hound")


def test_looking_at_a_game_writes_nothing(journal):
    journal.save_answers({412: "grout"})
    game, before = imported(journal, WON), journal.path.read_bytes()
    assert reviews.complete(journal, game).answer == "grout"
    assert journal.path.read_bytes() == before


def test_a_game_that_was_played_here_keeps_its_words(journal, playing):
    with pytest.raises(GameNotOver):
        reviews.complete(journal, playing("grout", "ratio"))
    with pytest.raises(BadInput, match="played here"):
        reviews.complete(journal, playing("grout", "aahed", "grout"), ["fizzy", "grout"])


def test_changes_make_the_rules_stricter_and_leave_the_turns(journal, playing):
    game, changes = playing("grout", "grout", hard=True), Rules(turns=3, only_candidates=True)
    found = reviews.review_saved(journal, game, BRIEF, Setup(rules=changes)).review
    assert found.rules == Rules(hard=True, only_candidates=True)
    assert found.rows[0].before == 2315


@pytest.mark.parametrize(
    ("setup", "guess", "header"),
    [
        (Setup("classic", puzzle="1700"), "grout", "Wordle 1,700 1/6"),
        (Setup("classic"), "grout", "clueful 1/6"),
        (Setup("english", puzzle="1700"), "planet", "clueful 1,700 1/6"),
    ],
)
def test_a_typed_game_is_headed_wordle_only_if_it_could_be_that(journal, setup, guess, header):
    assert reviews.review_typed(journal, setup, [guess], None, BRIEF).share().startswith(header)
