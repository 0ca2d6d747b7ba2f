"""The one reader of JSON, delimited text and Markdown tables, for lists, answers and games."""

from functools import partial

from clueful.text import delimited
from clueful.text.documents import documents, too_deep
from clueful.text.json_tables import Gathering
from clueful.text.lines import MOST_HEADINGS
from clueful.text.table import Table, Wanted

_MOST_TITLES = 30


def tables(
    text: str, source: str, wanted: Wanted, *, of_words: bool = False, programs: bool = True
) -> list[Table]:
    """A table for each array or map in JSON. Any other text is one table.

    Without a header that is `wanted`, a text's cells have no names. In a file `of_words`, any line
    could pass for a header, so one is sought near the top only; and `#` always starts a comment.
    Without `programs`, a declaration is mere text, as it is when someone sends one in a chat.
    """
    if found := documents(text, source, programs=programs):
        gathering = Gathering(wanted)
        try:
            for name, value in found:
                gathering.add(name, value)
        except RecursionError:
            raise too_deep(source) from None
        named = [
            Table(source, each.__iter__, True, name) for name, each in gathering.tables.items()
        ]
        return named or [Table(source, list, True)]
    titles = MOST_HEADINGS if of_words else _MOST_TITLES
    if header := delimited.find_header(text, wanted, titles, spaced=of_words):
        return [
            Table(source, partial(delimited.under, header, text, source), headings=header.lines)
        ]
    return [Table(source, partial(delimited.without_header, text, source, numbered=not of_words))]
