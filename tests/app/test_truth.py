"""Nothing untrue is stored, by whichever way it comes."""

import pytest

from clueful import BadInput, Effort, Rules
from clueful.app import corrections, games, moves, reviews
from clueful.app.corrections import Correction
from clueful.app.importing import import_games
from clueful.app.setup import Setup
from clueful.errors import BreaksHardMode, GameOver, NotTheDaysAnswer, UnlistedWord
from clueful.rules.clue import Clue, parse_clues
from clueful.rules.puzzles import today
from clueful.rules.share import share_text
from clueful.text.files import File

BRIEF = Effort(None, 300)
LOSS = ["bound", "found", "mound", "pound", "round", "sound"]


def clues(words, answer):
    return [Clue.scored(word, answer) for word in words]


def squares(words, answer, number=700, hard=False):
    rows = [clue.tiles for clue in clues(words, answer)]
    return share_text(rows, name="Wordle", number=number, hard=hard)


def by_rows(journal, words, hard, trusted=()):
    game = games.assist(journal, Setup(puzzle="700", rules=Rules(hard=hard)))
    moves.set_rows(game, clues(words, words[-1]), trusted)


def by_review(journal, words, hard, trusted=()):
    import_games(journal, squares(words, words[-1], hard=hard))
    reviews.complete(journal, journal.last_game(), words, trusted=trusted)


def by_edit(journal, words, hard, trusted=()):
    import_games(journal, squares(words, words[-1]))
    correction = Correction(words=words, hard=hard, trusted=trusted)
    corrections.correct(journal, journal.last_game(), correction)


UNTRUE = [
    (["tailz", "grout"], False, UnlistedWord, 0),
    (["crane", "moist", "grout"], True, BreaksHardMode, 1),
    (["crane", "trout"], False, NotTheDaysAnswer, 1),
]


@pytest.mark.parametrize("give", [by_rows, by_review, by_edit])
@pytest.mark.parametrize(("words", "hard", "error", "row"), UNTRUE)
def test_untrue_words_are_refused_at_their_row(journal, give, words, hard, error, row):
    journal.save_answers({700: "grout"})
    with pytest.raises(error) as refusal:
        give(journal, words, hard)
    assert refusal.value.row == row and "GROUT" not in str(refusal.value)
    assert not any(game.words or game.answer for game in journal.games())


@pytest.mark.parametrize(("words", "hard", "error", "row"), UNTRUE)
def test_a_record_with_untrue_words_keeps_at_most_its_squares(journal, words, hard, error, row):
    journal.save_answers({700: "grout"})
    lines = [f"{word}: {tiles}" for word, tiles in clues(words, words[-1])]
    done = import_games(journal, "\n".join([f"Mine 700 {len(words)}/6{'*' * hard}", *lines]))
    assert words[row].upper() in done.reading.problems[0]
    assert [game.words for game in journal.games()] == [()] * (error is not NotTheDaysAnswer)


@pytest.mark.parametrize("give", [by_rows, by_review, by_edit])
def test_a_queried_word_is_kept_once_it_is_confirmed(journal, give):
    give(journal, ["tailz", "grout"], False, ["tailz"])
    corrections.correct(journal, journal.last_game(), Correction(puzzle="701"))  # and for good
    assert journal.last_game(701).words == ("tailz", "grout")


def test_an_answer_on_no_list_is_queried(journal, assisting):
    game = assisting(" ".join(map(str, clues(LOSS, "hound"))))
    with pytest.raises(UnlistedWord, match="OOUND"):
        reviews.complete(journal, game, answer="oound")
    assert journal.last_game().answer is None


def test_a_loss_takes_the_days_answer_and_no_sooner(journal):
    journal.save_answers({700: "hound"})
    game = games.assist(journal, Setup(puzzle="700"))
    for rows, answer in (5, None), (6, "hound"):
        moves.set_rows(game, clues(LOSS[:rows], "hound"))
        assert journal.game(game.saved.id).answer == answer


def test_trying_colours_tells_nothing_of_the_days_answer(journal):
    journal.save_answers({700: "hound"})
    game = games.assist(journal, Setup(puzzle="700"))
    assert moves.preview(game, parse_clues("crane=bbbbg")).candidates


def test_no_daily_result_lies_beyond_tomorrow(journal, run):
    too_far = today() + 2
    with pytest.raises(BadInput, match="yet"):
        games.assist(journal, Setup(puzzle=str(too_far)))
    assert "yet" in run("import", "-", input=squares(["grout"], "grout", too_far), status=2).stderr
    import_games(journal, squares(["grout"], "grout", today() + 1))
    with pytest.raises(BadInput, match="yet"):
        corrections.correct(journal, journal.last_game(), Correction(puzzle=str(too_far)))
    assert [game.number for game in journal.games()] == [today() + 1]


def test_a_finished_game_takes_no_rows(journal, assisting):
    game = games.resume(journal, assisting("grout=ggggg").id)
    with pytest.raises(GameOver):
        moves.set_rows(game, parse_clues("grout=bgggg"))


def test_a_typed_game_is_judged_by_the_days_answer(journal):
    journal.save_answers({700: "hound"})
    setup = Setup(puzzle="700")
    found = reviews.review_typed(journal, setup, LOSS, None, BRIEF).review
    assert (found.won, found.answer) == (False, "hound")
    for guesses, answer in (LOSS[:3], None), (LOSS, "wound"):
        with pytest.raises(NotTheDaysAnswer) as refusal:
            reviews.review_typed(journal, setup, guesses, answer, BRIEF)
        assert "HOUND" not in str(refusal.value)


def test_real_players_games_all_pass(journal, outside, run):
    run("history", "import", outside / "history" / "answers.csv")
    done = import_games(journal, [File.read(outside / "human" / "games.csv")], all_mine=True)
    assert done.reading.problems == [] and len(done.reading.games) > 300
