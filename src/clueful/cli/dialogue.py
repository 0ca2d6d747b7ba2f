"""What `play` and `assist` share: the prompt, the requests for help, and resuming."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable

import click

from clueful.app import games, hints
from clueful.app.setup import Setup
from clueful.background import Syncer
from clueful.cli import board
from clueful.cli.options import SETUP, Callback, was_typed
from clueful.cli.output import console, table, tell
from clueful.cli.pasting import is_typed, read_line
from clueful.cli.remedies import history_line, with_remedy
from clueful.cli.word_table import show_words
from clueful.coach.effort import Effort
from clueful.coach.nudges import STEPS, comparison
from clueful.errors import BadInput, CheckFailed, SquaresOnly, StaleGame
from clueful.game.rules import Rules
from clueful.journal import Journal, LiveGame
from clueful.text.quoting import quoted

_SHORT_FORMS = {"?": "hint", "q": "quit", "exit": "quit", "h": "hint", "w": "words", "u": "undo"}


def dialogue_options(command: Callback) -> Callback:
    for option in (
        click.option("--high-contrast", is_flag=True, help="Orange and blue tiles."),
        click.option("--game", "game_id", type=int, metavar="ID", help="Resume this saved game."),
        click.option("--resume", is_flag=True, help="Resume the latest unfinished game."),
    ):
        command = option(command)
    return command


def resumed(journal: Journal, game_id: int | None, *, assisted: bool) -> LiveGame:
    """The game with this id, or else the latest unfinished one."""
    command, other = ("assist", "play") if assisted else ("play", "assist")
    saved = (
        games.unfinished(journal, assisted=assisted) if game_id is None else journal.game(game_id)
    )
    if not saved:
        raise BadInput(f"There is no unfinished game. `clueful {command}` starts one.")
    if saved.origin.is_played_here == assisted:
        raise BadInput(f"Game {game_id} is resumed with `clueful {other} --game {game_id}`.")
    if not saved.has_words:
        raise SquaresOnly(f"Game {saved.id} has squares only.")
    game = games.resume(journal, saved.id)
    if was_typed("secret", "seed", "daily", "practice", *SETUP):
        tell("A resumed game keeps the list, mode and number that it began with.")
    return game


def tell_if_begun_otherwise(game: LiveGame, setup: Setup) -> None:
    """A day has one game, which options that come later do not change."""
    saved = game.saved
    asked = setup.settings(game.position.word_list)
    if saved.rows and not saved.over and was_typed(*SETUP) and saved.settings != asked:
        tell("This day's game is begun, and keeps the list and the mode that it began with.")


class Dialogue(ABC):
    """Reads lines until the game is done. Each is a request, or else a move."""

    #: The command that resumes the game.
    command: str

    def __init__(self, live: LiveGame, effort: Effort, wishes: Rules, high_contrast: bool) -> None:
        self.live, self.effort, self.wishes = live, effort, wishes
        self.high_contrast = high_contrast
        self.out = console()
        self.typed = is_typed()
        self.done = False
        #: Each request's action, what it takes, and its line of help.
        self.requests: dict[str, tuple[Callable[[str], None], str, str]] = {
            "hint": (self._hint, "", "how many fit, then a letter, then a guess"),
            "words": (self._words, "[all]", "the words that fit"),
            "rate": (self._rate, "WORD", "how good your own idea is"),
            "help": (self._help, "", "this list"),
            "quit": (self._quit, "", "leave; the game is saved"),
        }
        self.syncer = Syncer()
        self._days_taken_in = 0
        self._said: set[str] = set()
        #: The game's revision at the last hint, and that hint's step.
        self._hinted = 0, 0

    @property
    @abstractmethod
    def title(self) -> str:
        """Which game this is."""

    @abstractmethod
    def move(self, text: str) -> None:
        """Act on a line that is not a request."""

    @abstractmethod
    def show(self) -> None:
        """Show where the game stands."""

    def could_be_a_move(self, text: str) -> bool:
        """Whether a line that looks like a request, but has no slash, is a move after all."""
        return False

    def prompt(self) -> str:
        return f"{len(self.live.saved.rows) + 1}/{self.live.position.rules.turns}> "

    def welcome(self) -> str | None:
        """Ask what must be asked first. Give back a line that was no reply to it."""
        return None

    def run(self, instructions: str) -> None:
        self._show_title()
        if self.typed:
            if not self.live.saved.over:
                self.out.print(instructions, style="dim")
            self.syncer.keep_up(self.live.journal)
        if self.live.saved.rows:
            self.show()
        elif self.typed and games.unfinished(self.live.journal, assisted=self.command == "assist"):
            self.out.print(
                f"`clueful {self.command} --resume` has an unfinished game.", style="dim"
            )
        try:
            if line := self.welcome():
                self._obey(line)
            while not self.done and (line := read_line(self.prompt())) is not None:
                self._obey(line)
        except KeyboardInterrupt:
            if self.typed:
                self.out.print()
            raise
        finally:
            self.syncer.stop()
            saved = self.live.saved
            if saved.rows and not saved.over:
                tell(f"Saved. `clueful {self.command} --game {saved.id}` resumes this game.")

    def show_rows(self, *, every: bool) -> None:
        """Every row or the last, and a word on the first gray letter that is also coloured."""
        clues = self.live.position.clues
        for clue in clues if every else clues[-1:]:
            self.out.print(board.row(self.out, clue, high_contrast=self.high_contrast))
        self.say_once("duplicate", clues[-1].gray_duplicate() if clues else None)

    def show_share(self) -> None:
        saved = self.live.saved
        lines = saved.share(high_contrast=self.high_contrast).split("\n")
        if self.out.options.ascii_only:
            lines[2:] = saved.rows
        self.out.print("", *lines, sep="\n", soft_wrap=True)
        self.offer_review()

    def offer_review(self) -> None:
        if self.typed and self.live.saved.answer:
            self.out.print("\n`clueful review` tells skill from luck.", style="dim")

    def say_once(self, topic: str, line: str | None) -> None:
        if line and topic not in self._said:
            self._said.add(topic)
            self.out.print(line, style="dim")

    def _obey(self, line: str) -> None:
        text = line.strip().lstrip("\ufeff")
        name, _, rest = re.sub(r"^[/:!]", "", text).partition(" ")
        request = self.requests.get(_SHORT_FORMS.get(name.lower(), name.lower()))
        number = self.live.saved.number
        try:
            self._take_in_new_answers()
            if request and not self.could_be_a_move(text):
                request[0](rest.strip())
            elif text.startswith("/"):
                raise BadInput(f"{quoted(text)} is not a request. /help lists them.")
            elif not text.startswith("#"):
                self.move(text)
        except (BadInput, CheckFailed) as error:
            tell(with_remedy(error, self.live.saved.id))
        except StaleGame as error:
            tell(f"{error} Your move was not made. The game now stands so:")
            self.live.reload()
            self.show()
        except KeyboardInterrupt:
            if not (request and self.typed):
                raise
            tell("\nStopped.")
        if self.live.saved.number != number:
            self.out.print(f"A new day has begun. {self.title}.", style="bold")

    def _show_title(self) -> None:
        mode = ", hard mode" if self.live.saved.settings.rules.hard else ""
        self.out.print(f"{self.title}{mode}.", style="bold")

    def _take_in_new_answers(self) -> None:
        if self._days_taken_in != self.syncer.days_done:
            self._days_taken_in = self.syncer.days_done
            self.live.take(self.live.saved)
        if (state := self.syncer.state).failed:
            self.say_once("sync", state.outcome)

    def _hint(self, asked: str) -> None:
        revision, last = self._hinted
        step = min(last + 1, STEPS) if revision == self.live.saved.revision else 1
        step = int(asked) if asked in ("1", "2", "3") else step
        self.out.print(hints.hint(self.live, step, self.effort, self.wishes))
        self._hinted = self.live.saved.revision, step
        if self.typed and step < STEPS:
            self.say_once("steps", "Ask again for more: a useful letter, then a good guess.")
        if not self.syncer.state.running:
            self.say_once("history", history_line(self.live.position.word_list.reach))

    def _words(self, how: str) -> None:
        show_words(hints.words(self.live), show_all=how.lower() == "all", for_all="/words all")

    def _rate(self, word: str) -> None:
        if not word:
            raise BadInput("Say which word to rate, as in /rate crane.")
        advice = hints.advice(self.live, self.effort, self.wishes, rate=word, alternatives=0)
        self.out.print(comparison(advice), *advice.warnings, sep="\n")

    def _help(self, _: str) -> None:
        lines = table("", "")
        for name, (_action, takes, meaning) in self.requests.items():
            lines.add_row(f"/{name} {takes}", meaning)
        self.out.print(lines)

    def _quit(self, _: str) -> None:
        self.done = True
