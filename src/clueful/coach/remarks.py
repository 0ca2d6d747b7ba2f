"""What a review has to say about one row, in words."""

from collections.abc import Iterator

from clueful.coach.advice import Rating
from clueful.game.position import Position
from clueful.rules.clue import Clue
from clueful.rules.phrasing import counted, ordinal, percent
from clueful.rules.spelling import capitals
from clueful.rules.tiles import GREEN

PROBING_LETTERS = 2  # untried letters of the candidates that show a guess to be meant as a probe


def on_row(after: Position, best: Rating, played: Rating, *, sound: bool) -> Iterator[str]:
    """`sound` says that the guess cost little."""
    before, guess = after.previous, played.guess
    assert before
    if played.loss > best.loss:
        yield _on_risk(before, best, played)
    if broken := next((clue for clue in before.clues if not clue.fits(guess)), None):
        if _is_probe(before, guess, sound):
            yield f"{capitals(guess)} could not be the answer, but was a probe for more letters."
        else:
            yield f"{capitals(guess)} ignored a clue: {_ignored(guess, broken)}."
    if after.won and guess not in after.word_list.answers:
        yield f"{capitals(guess)} was a long shot, so winning with it counts as luck."
    elif after.on_long_shots and not before.on_long_shots:
        yield "No likely word fits from here on. The answer was a long shot, which is bad luck."


def _on_risk(before: Position, best: Rating, played: Rating) -> str:
    word = capitals(played.guess)
    chance = ("" if played.proven else "about ") + percent(played.loss)
    if best.loss:
        return f"{word} raised the chance of losing from {percent(best.loss)} to {chance}."
    among = " among the likely words" if before.long_shots else ""
    return (
        f"A win was still sure{among} before {word}, which made the chance of losing {chance}."
        f" {capitals(best.guess)} would have kept it sure."
    )


def _is_probe(before: Position, guess: str, sound: bool) -> bool:
    """Whether a word that cannot be the answer was worth playing, or looks meant to be."""
    if before.turns_left == 1 or len(before.candidates) <= 2:
        return False
    untried = set(guess).difference(*(clue.guess for clue in before.clues))
    return sound or len(untried & set("".join(before.candidates))) >= PROBING_LETTERS


def _ignored(guess: str, clue: Clue) -> str:
    """Why `guess` does not fit `clue`."""
    showed, revealed = f"{capitals(clue.guess)} showed", clue.revealed
    for place, (letter, tile) in enumerate(zip(clue.guess, clue.tiles, strict=True)):
        name, copies = capitals(letter), revealed[letter]
        if tile == GREEN and guess[place] != letter:
            return f"{showed} that the {ordinal(place + 1)} letter is {name}"
        if letter in guess and not copies:
            return f"{showed} that there is no {name}"
        if tile != GREEN and guess[place] == letter:
            return f"{showed} that the {ordinal(place + 1)} letter is not {name}"
        if guess.count(letter) < copies:
            return f"{showed} that {name} is in the word" + f" {copies} times" * (copies > 1)
    letter = next(c for c in clue.guess if revealed[c] < min(guess.count(c), clue.guess.count(c)))
    return (
        f"{showed} that {capitals(letter)} is in the word only {counted(revealed[letter], 'time')}"
    )
