"""The most that clueful takes. Anything past these is refused before work begins."""

from clueful.errors import BadInput, TooLarge

MEGABYTE = 1_000_000

MIN_LENGTH, MAX_LENGTH = 2, 10  # letters in a game's words; `words` takes any length
MAX_TURNS = 30
MAX_PUZZLE = 100_000  # in the year 2295
MAX_FILE_BYTES = 100 * MEGABYTE  # of chats or histories, in all and once unzipped
MAX_FILES = 50_000  # in one import, or in a zip
MAX_PIXELS = 50_000_000  # in a screenshot
MAX_IMPORTED_GAMES = 200_000  # different ones, in one import
MAX_LIST_BYTES = 64 * MEGABYTE
MAX_WORDS = 500_000  # of one length, in one list
MAX_ROW = 1000  # characters in a typed word, or in an entry of a list
MAX_LINES = 5_000_000  # in a list, a table or a tree; or entries on one line
MIN_WEIGHT, MAX_WEIGHT = 1e-300, 1e300
MAX_TREE_BYTES = 16 * MEGABYTE
MAX_TREE_GUESSES = 1_000_000
MAX_DEPTH = 100  # guesses at one answer, for a strategy that goes on past the last turn
MAX_LETTERS = 65_536  # different ones, in one list
MAX_PAIRS = 4_000_000_000  # candidates times guesses, in one search
MAX_TABLE_MEGABYTES = 65_536
MAX_THREADS = 256
MAX_DRILLS = 100  # at once
MAX_REQUEST_BYTES = 2 * MEGABYTE
MAX_UPLOAD_BYTES = 42 * MEGABYTE  # which holds 30 MB of files, in Base64


def check(amount: int, limit: int, what: str) -> None:
    """Refuse an `amount` of `what` that is past its `limit`."""
    if amount > limit:
        raise TooLarge(f"Too many {what}: the limit is {limit:,}.")


def check_pairs(candidates: int, guesses: int) -> None:
    check(candidates * guesses, MAX_PAIRS, "pairs of a candidate and a guess to search")


def check_turns(turns: int) -> None:
    if not 1 <= turns <= MAX_TURNS:
        raise BadInput(f"A game has 1 to {MAX_TURNS} turns, not {turns}.")


def check_length(length: int) -> None:
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise BadInput(f"A game's words have {MIN_LENGTH} to {MAX_LENGTH} letters, not {length}.")
