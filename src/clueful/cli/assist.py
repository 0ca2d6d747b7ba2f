"""`clueful assist`: a dialogue beside a game that is played elsewhere."""

from collections.abc import Callable
from dataclasses import replace

import click

from clueful.app import games, hints, moves
from clueful.app.setup import Setup
from clueful.cli.dialogue import Dialogue, dialogue_options, resumed
from clueful.cli.options import SETUP, effort_options, setup_options, was_typed
from clueful.cli.output import tell
from clueful.coach.effort import Effort
from clueful.coach.nudges import how_many
from clueful.errors import BadInput
from clueful.game.contradictions import Contradiction
from clueful.game.rules import Rules
from clueful.journal import Journal, LiveGame
from clueful.rules.clue import Clue, parse_clues
from clueful.rules.phrasing import counted
from clueful.rules.puzzles import date_of
from clueful.rules.spelling import as_word, capitals, fold, is_word
from clueful.rules.tiles import Tiles


@click.command("assist")
@click.option("--practice", is_flag=True, help="It is not the Times' puzzle: count it apart.")
@click.option(
    "--warn/--no-warn",
    default=None,
    help="Warn of a trap after each row, naming no word.  [default: in hard mode]",
)
@dialogue_options
@setup_options
@effort_options()
def assist_command(
    setup: Setup,
    effort: Effort,
    practice: bool,
    warn: bool | None,
    resume: bool,
    game_id: int | None,
    high_contrast: bool,
) -> None:
    """Follow a game that you play elsewhere.

    Enter each row as its word and its tiles, like `crane bygbb`, and see how many words remain.
    Nothing more is shown until you ask: hint, words, rate WORD, undo, edit ROW WORD TILES.
    The game is saved after every row. With no option, today's goes on from where it was left.

    \b
    Examples:
      clueful assist
      clueful assist --hard --puzzle yesterday
      clueful assist --resume
    """
    journal = Journal()
    if resume or game_id is not None:
        live = resumed(journal, game_id, assisted=True)
    elif was_typed("practice", *SETUP):
        live = games.assist(journal, setup, practice=practice)
    else:
        live = games.open_today(journal)
    number = live.saved.number or 0

    def start(first_guess: str) -> LiveGame:
        same_day = replace(setup, puzzle=str(number))  # midnight may pass before the first row
        return games.assist(journal, same_day, practice=practice, first_guess=first_guess)

    title = f"Puzzle {number:,} of {date_of(number)}" if live.saved.daily else "A practice game"
    warn = live.saved.settings.rules.hard if warn is None else warn
    AssistDialogue(live, effort, setup.rules, high_contrast, start, warn).run(
        title,
        "Enter a row like `crane bygbb`: g is green, y yellow and b gray.\n"
        "Or ask: hint, words, undo, edit, help, quit.",
    )


class AssistDialogue(Dialogue):
    command = "assist"

    def __init__(
        self,
        live: LiveGame,
        effort: Effort,
        wishes: Rules,
        high_contrast: bool,
        start: Callable[[str], LiveGame],
        warn: bool,
    ) -> None:
        super().__init__(live, effort, wishes, high_contrast)
        self.requests = {
            "undo": (self._undo, "", "take back the last row"),
            "edit": (self._edit, "ROW [WORD] TILES", "correct a row, as in edit 2 bygbb"),
        } | self.requests
        self._start, self._warn = start, warn
        self._was_daily = live.saved.daily
        #: A word whose tiles come on the next line.
        self._word: str | None = None
        #: Rows that fitted no word. The mistake may be in them, or in an earlier row.
        self._refused: list[Clue] = []

    def could_be_a_move(self, text: str) -> bool:
        return _is_a_row(text)  # as in `words bygbb`

    def prompt(self) -> str:
        if self.live.saved.over:
            return "> " if self.live.saved.answer else "Answer> "
        return f"Tiles for {capitals(self._word)}> " if self._word else super().prompt()

    def move(self, text: str) -> None:
        saved = self.live.saved
        if saved.over and not saved.won:
            if text:
                from clueful.app.reviews import complete  # only a lost game needs it

                self.live.saved = complete(self.live.journal, saved, answer=text)
                self.offer_review()
            self.done = True
            return
        is_bare = is_word(fold(text)) and len(fold(text)) == saved.settings.length
        is_listed = fold(text) in self.live.position.word_list.accepted
        if self._word and (_are_tiles(text) or (is_bare and not is_listed)):
            text = f"{self._word} {Tiles(text)}"
        elif _are_tiles(text) and not is_listed and not _is_a_row(text):
            raise BadInput("Give the word before its tiles, like crane bygbb.")
        elif is_bare:
            self._word = as_word(text)
            return
        if clues := parse_clues(text):
            self._word = None
            if not saved.id and len(clues[0].guess) != saved.settings.length:
                self.live = self._start(clues[0].guess)  # a first row implies the length
                self._was_daily = self.live.saved.daily
            self._enter([*self.live.position.clues, *clues])
            self._show_move(every=len(clues) > 1)

    def show(self, *, every: bool = True) -> None:
        saved = self.live.saved
        self.show_rows(every=every)
        if not saved.over:
            self.out.print(f"{how_many(self.live.position)}.")
            if warning := self._warning():
                self.out.print(warning, style="yellow")
            return
        result = f"Solved in {counted(len(saved.rows), 'guess')}." if saved.won else "Out of turns."
        self.out.print(result, style="bold")
        if self._was_daily and not saved.daily:
            tell(
                f"The journal has a result for puzzle {saved.number:,}, so this counts as practice."
            )
        self.show_share()
        if self.typed and not saved.answer:
            self.out.print("\nType the answer, for the review, or press Enter.", style="dim")

    def _warning(self) -> str | None:
        if doubt := hints.doubt(self.live):
            return f"{doubt.describe(spoil=False)}\nIf a tile is wrong, correct it: edit ROW TILES."
        if self._warn and self.live.saved.rows:
            return hints.warning(self.live, self.effort, self.wishes)
        return None

    def _show_move(self, *, every: bool) -> None:
        self.show(every=every)
        self.done = self.live.saved.won

    def _enter(self, clues: list[Clue]) -> None:
        try:
            moves.set_rows(self.live, clues)
        except Contradiction as error:
            self._refused = clues[len(self.live.saved.rows) :]
            advice = "Nothing has changed. Enter the row again, or correct one: edit ROW TILES."
            raise BadInput(f"{error.describe(spoil=False)}\n{advice}") from None
        self._refused = []

    def _undo(self, _: str) -> None:
        if self._word or self._refused:
            self._word, self._refused = None, []
            self.out.print("Dropped the row that was not yet entered.")
            return
        self.out.print(f"Took back {capitals(moves.undo(self.live).guess)}.")
        self._show_move(every=True)

    def _edit(self, text: str) -> None:
        clues = [*self.live.position.clues, *self._refused]
        row, _, rest = text.partition(" ")
        if row not in map(str, range(1, len(clues) + 1)) or not rest:
            have = counted(len(clues), "row")
            raise BadInput(f"The game has {have}. Correct one like edit 1 crane bygbb.")
        index = int(row) - 1
        only_tiles = _are_tiles(rest) and len(Tiles(rest)) == len(clues[index].guess)
        clues[index : index + 1] = parse_clues(
            f"{clues[index].guess} {rest}" if only_tiles else rest
        )[:1]
        self._enter(clues)
        self._show_move(every=True)


def _is_a_row(text: str) -> bool:
    try:
        return any(len(clue.guess) > 1 for clue in parse_clues(text))
    except BadInput:
        return False


def _are_tiles(text: str) -> bool:
    try:
        return bool(Tiles(text))
    except BadInput:
        return False
