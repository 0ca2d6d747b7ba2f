"""`clueful assist`: a dialogue beside a game that is played elsewhere."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import click

from clueful.app import corrections, games, hints, moves, past_answers
from clueful.app.corrections import Correction
from clueful.app.setup import Setup
from clueful.cli.dialogue import Dialogue, dialogue_options, resumed, tell_if_begun_otherwise
from clueful.cli.keeping_up import offer_past_answers
from clueful.cli.options import SETUP, effort_options, setup_options, was_typed
from clueful.cli.output import tell
from clueful.cli.remedies import language_remedy, with_remedy
from clueful.coach.effort import Effort
from clueful.coach.nudges import how_many
from clueful.errors import BadInput, CheckFailed, UnlistedWord
from clueful.game.contradictions import Contradiction
from clueful.game.rules import Rules
from clueful.journal import Journal, LiveGame
from clueful.rules.clue import Clue, is_a_row, parse_clues
from clueful.rules.phrasing import counted
from clueful.rules.puzzles import date_of
from clueful.rules.spelling import capitals, is_word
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
    The game is saved after every row. A puzzle has one game, which goes on from where it was left.

    \b
    Examples:
      clueful assist
      clueful assist --hard --puzzle yesterday
      clueful assist --resume
    """
    journal = Journal()
    is_resumed = resume or game_id is not None
    if is_resumed:
        live = resumed(journal, game_id, assisted=True)
    elif was_typed("practice", *SETUP):
        live = games.assist(journal, setup, practice=practice)
        tell_if_begun_otherwise(live, setup)
    else:
        live = games.open_today(journal)

    def start(first_guess: str) -> LiveGame:
        return games.assist(journal, setup, practice=practice, first_guess=first_guess)

    warn = live.saved.settings.rules.hard if warn is None else warn
    AssistDialogue(live, effort, setup.rules, high_contrast, start, warn, is_resumed).run(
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
        is_resumed: bool,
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
        #: Rows that were refused. The mistake may be in them, or in an earlier row.
        self._refused: list[Clue] = []
        #: Words on no list that have been queried. Given again, they are kept.
        self._queried: set[str] = set()
        #: The rows that the day's game has. Typed again from the top, they are skipped.
        self._repeatable = [] if is_resumed else list(live.saved.clues)
        self._is_resumed = is_resumed

    @property
    def title(self) -> str:
        saved = self.live.saved
        day = date_of(saved.number or 0)
        return f"{saved.title} of {day}" if saved.daily else "A practice game"

    def welcome(self) -> str | None:
        saved = self.live.saved
        if saved.over and not self._is_resumed:
            tell(
                f"This puzzle is finished. `clueful edit {saved.id}` corrects it, and"
                " `clueful assist --practice` follows another game."
            )
            # A pipe holds the rows of a game, which must not be taken for the answer.
            self.done = not (self.typed and self._lacks_answer())
        elif saved.over and self.typed:
            self.out.print("undo and edit ROW WORD TILES correct it.", style="dim")
        elif self.typed and past_answers.known(self.live.journal).is_to_be_asked:
            return offer_past_answers(self)
        return None

    def could_be_a_move(self, text: str) -> bool:
        return is_a_row(text, self._language)  # as in `words bygbb`

    def prompt(self) -> str:
        if self.live.saved.over:
            return "Answer> " if self._lacks_answer() else "> "
        return f"Tiles for {capitals(self._word)}> " if self._word else super().prompt()

    def move(self, text: str) -> None:
        saved = self.live.saved
        if saved.over and not saved.won:
            if text:
                with self._querying():
                    self._correct(Correction(answer=text))
                self.offer_review()
            self.done = True
            return
        if saved.over and text:
            raise BadInput("The game is over. undo and edit correct it.")
        word = self.live.position.word_list.alphabet.spell(text)
        is_bare = is_word(word) and len(word) == saved.settings.length
        is_listed = word in self.live.position.word_list.accepted
        if self._word and (_are_tiles(text) or (is_bare and not is_listed)):
            text = f"{self._word} {Tiles(text)}"
        elif _are_tiles(text) and not is_listed and not is_a_row(text, self._language):
            raise BadInput("Give the word before its tiles, like crane bygbb.")
        elif is_bare:
            self._word = word
            return
        if clues := parse_clues(text, self._language):
            self._word = None
            is_new = not (saved.rows or self._is_resumed)
            if is_new and len(clues[0].guess) != saved.settings.length:
                self.live = self._start(clues[0].guess)  # a first row implies the length
                self._was_daily = self.live.saved.daily
            while clues and self._repeatable and clues[0] == self._repeatable.pop(0):
                self.out.print(f"{capitals(clues.pop(0).guess)} is entered already.", style="dim")
        if clues:
            self._repeatable = []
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
        answer = saved.answer_in(self.live.journal.history())
        lost = f"Out of turns. The word was {capitals(answer)}." if answer else "Out of turns."
        won = f"Solved in {counted(len(saved.rows), 'guess')}."
        self.out.print(won if saved.won else lost, style="bold")
        if self._was_daily and not saved.daily:
            tell(
                f"The journal has a result for puzzle {saved.number:,}, so this counts as practice."
            )
        self.show_share()
        if self.typed and self._lacks_answer():
            self.out.print("\nType the answer, for the review, or press Enter.", style="dim")

    def _lacks_answer(self) -> bool:
        saved = self.live.saved
        return saved.has_words and not saved.answer_in(self.live.journal.history())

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
            with self._querying():
                if self.live.saved.over:
                    words, rows = zip(*clues, strict=True)
                    self._correct(Correction(words=words, rows=rows))
                else:
                    moves.set_rows(self.live, clues, self._queried)
        except CheckFailed as error:
            self._refused = clues[len(self.live.saved.rows) :]
            cause = with_remedy(error, self.live.saved.id)
            if isinstance(error, Contradiction):
                cause = f"{error.describe(spoil=False)} {language_remedy(error)}".rstrip()
            advice = "Nothing has changed. Enter the row again, or correct one: edit ROW TILES."
            raise BadInput(f"{cause}\n{advice}") from None
        self._refused = []

    def _correct(self, correction: Correction) -> None:
        correction = replace(correction, trusted=self._queried)
        self.live.take(corrections.correct(self.live.journal, self.live.saved, correction).game)

    @contextmanager
    def _querying(self) -> Iterator[None]:
        try:
            yield
        except UnlistedWord as error:
            self._queried.add(error.word)
            raise BadInput(f"{error} Correct it, or enter the same again to keep it.") from None

    def _undo(self, _: str) -> None:
        self._repeatable = []
        if self._word or self._refused:
            self._word, self._refused = None, []
            self.out.print("Dropped the row that was not yet entered.")
            return
        if (saved := self.live.saved).over:
            self.live.take(corrections.reopen(self.live.journal, saved).game)
        else:
            moves.undo(self.live)
        self.out.print(f"Took back {capitals(saved.words[-1])}.")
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
            f"{clues[index].guess} {rest}" if only_tiles else rest, self._language
        )[:1]
        self._enter(clues)
        self._show_move(every=True)

    @property
    def _language(self) -> str | None:
        return self.live.position.word_list.alphabet.code


def _are_tiles(text: str) -> bool:
    try:
        return bool(Tiles(text))
    except BadInput:
        return False
