"""A person's text, made safe for a message."""

_JOINERS = "\u200c\u200d"  # they are part of Persian and Indic spelling, and of emoji


def printable(text: str) -> str:
    """`text` with control characters spelled out, so that a terminal cannot obey them."""
    return "".join(c if c.isprintable() or c in _JOINERS else ascii(c)[1:-1] for c in str(text))


def quoted(text: str, most: int = 40) -> str:
    """A person's text, cut short and made safe, for use in a message."""
    text = str(text)  # a word may count its letters in another way
    return f'"{printable(text[:most])}{"..." if len(text) > most else ""}"'


def at_line(source: object, number: int, cause: object, unit: str = "line") -> str:
    """A message that names the file, the line and the cause."""
    return f"{printable(str(source))}, {unit} {number}: {cause}"
