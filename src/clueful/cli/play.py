"""`clueful play`: a game in the terminal."""

import click

from clueful.app import games, moves
from clueful.app.setup import Setup
from clueful.cli import board
from clueful.cli.dialogue import Dialogue, dialogue_options, resumed, tell_if_begun_otherwise
from clueful.cli.options import effort_options, setup_options
from clueful.coach.effort import Effort
from clueful.journal import Journal, Origin
from clueful.rules.clue import keyboard
from clueful.rules.phrasing import counted
from clueful.rules.puzzles import date_of
from clueful.rules.spelling import capitals, typed_words


@click.command("play")
@click.option("--secret", metavar="WORD", help="Play this secret, as for a friend.")
@click.option("--seed", type=int, metavar="N", help="One seed always gives one secret.")
@click.option("--daily", is_flag=True, help="clueful's own word of the day.")
@dialogue_options
@setup_options
@effort_options()
def play_command(
    setup: Setup,
    effort: Effort,
    secret: str | None,
    seed: int | None,
    daily: bool,
    resume: bool,
    game_id: int | None,
    high_contrast: bool,
) -> None:
    """Play a practice game here.

    Type or pipe in a guess on each line. /hint gives hints in rising steps, and /words the words
    that fit. The game is saved after every guess. --puzzle replays a past puzzle of the Times.

    \b
    Examples:
      clueful play
      clueful play --list english-common --length 6 --hard
      clueful play --puzzle 631
      clueful play --resume
    """
    journal = Journal()
    if resume or game_id is not None:
        live = resumed(journal, game_id, assisted=False)
    else:
        live = games.play(journal, setup, secret=secret, seed=seed, daily=daily)
        tell_if_begun_otherwise(live, setup)
    instructions = "Type a guess, or /hint, /words, /help or /quit."
    PlayDialogue(live, effort, setup.rules, high_contrast).run(instructions)


class PlayDialogue(Dialogue):
    command = "play"

    @property
    def title(self) -> str:
        saved = self.live.saved
        size = f"{saved.settings.length} letters, {counted(saved.settings.rules.turns, 'turn')}"
        if saved.number is None:
            return size
        name = f"Puzzle {saved.number:,}" if saved.origin is Origin.REPLAY else "Our word"
        return f"{name} of {date_of(saved.number)}: {size}"

    def could_be_a_move(self, text: str) -> bool:
        words = self.live.position.word_list
        return words.alphabet.spell(text) in words.accepted  # WORDS is a fair guess

    def move(self, text: str) -> None:
        for word in typed_words(text):
            if not self.done:
                moves.guess(self.live, word)
                self.show(every=self.typed)

    def show(self, *, every: bool = True) -> None:
        saved, position = self.live.saved, self.live.position
        if self.typed:
            self.out.print()
        self.show_rows(every=every)
        if saved.over:
            self.done = True
            answer = capitals(saved.answer or "")
            won = f"You found {answer} in {counted(len(saved.rows), 'guess')}."
            self.out.print(f"\n{won if saved.won else f'The word was {answer}.'}", style="bold")
            self.show_share()
            return
        if self.typed and not board.in_colour(self.out):
            self.say_once("marks", "Capitals are in place; * marks a letter that is not.")
        keys, alphabet = keyboard(position.clues), position.word_list.letters
        drawn = board.keyboard(self.out, keys, alphabet, high_contrast=self.high_contrast)
        self.out.print("", drawn, "", sep="\n")
