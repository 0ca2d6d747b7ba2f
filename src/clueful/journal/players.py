"""Only the player's own games: whose the results in a text are."""

from collections import Counter

from clueful.errors import BadInput, SeveralPlayers, TwoResults
from clueful.journal.merging import agree
from clueful.journal.reading import Found
from clueful.rules.alphabets import USUAL
from clueful.text.quoting import quoted

#: The sender of the results that stand before any name.
NO_NAME = "no name"
_MOST_NAMED = 12


def with_senders(found: list[Found]) -> list[Found]:
    """Where there are several people, every result has a sender, if only `NO_NAME`."""
    if len({USUAL.spell(each.owner) for each in found if each.owner and not each.sender}) > 1:
        found = [each._replace(sender=each.sender or each.owner or None) for each in found]
    spellings: dict[str, str] = {}
    for name in senders(found):  # a typed name may lack its capital
        spellings.setdefault(USUAL.spell(name), name)
    if not spellings:
        return found
    return [f._replace(sender=spellings.get(USUAL.spell(f.sender or ""), NO_NAME)) for f in found]


def senders(found: list[Found]) -> list[str]:
    """The one with most results first."""
    return [sender for sender, _ in Counter(f.sender for f in found).most_common() if sender]


def named(senders: list[str]) -> str:
    more = len(senders) - _MOST_NAMED
    names = ", ".join(map(quoted, senders[:_MOST_NAMED]))
    return f"{names} and {more:,} more" if more > 0 else names


def sent_by(player: str, found: list[Found]) -> list[Found]:
    """The results of the one sender who has this name, or has it as part of theirs."""
    choices, name = senders(found), USUAL.spell(player)
    if not choices:
        raise BadInput("No result in the text has a sender, so there is no player to pick.")
    matches = [sender for sender in choices if USUAL.spell(sender) == name] or [
        sender for sender in choices if name in USUAL.spell(sender).split()
    ]
    if len(matches) != 1:
        cause = f"{quoted(player)} is not one sender of results. They are {named(choices)}."
        raise SeveralPlayers(cause, choices)
    return [each for each in found if each.sender == matches[0]]


def check_are_one_players(found: list[Found]) -> None:
    """Refuse results from several senders, or two for one puzzle, which no one player has."""
    if len(choices := senders(found)) > 1:
        cause = f"The text has results from {named(choices)}, so nothing was imported."
        raise SeveralPlayers(cause, choices)
    seen: dict[int | None, Found] = {}
    for each in found:
        if each.game.daily and each.game.over and not each.is_exported:
            other = seen.setdefault(each.game.number, each)
            if other.game.rows != each.game.rows or not agree(other.game, each.game):
                cause = (
                    f"Puzzle {each.game.number:,} has another result at"
                    f" {other.place.seen_from(each.place)}. The text seems to be several people's,"
                    " so nothing was imported."
                )
                raise TwoResults(each.place.says(cause))
