"""How numbers and words are written in an English sentence."""

from collections.abc import Iterable, Sequence

from clueful.rules.spelling import capitals


def ordinal(number: int) -> str:
    suffix = "th" if 10 < number % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def counted(number: int, noun: str) -> str:
    """`1 word`, `2,315 words`, `3 guesses`."""
    return f"{number:,} {noun}" + ("" if number == 1 else "es" if noun.endswith("s") else "s")


def listed(words: Iterable[str], most: int = 5) -> str:
    """`SIEGE, SIEVE`, or the first few and how many more."""
    every = list(words)
    more = f" and {len(every) - most:,} more" if len(every) > most else ""
    return ", ".join(map(capitals, every[:most])) + more


def percent(chance: float) -> str:
    """A chance, never rounded to certainty or to nothing."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    if not 0.0001 <= chance <= 0.999:
        return "<0.01%" if chance < 0.5 else ">99.9%"
    return f"{chance:.{2 if chance < 0.01 else 1}%}".replace(".0%", "%")


def with_chances(chances: Iterable[tuple[str, float]]) -> str:
    """`TRIAL 96%, TRIAD 4%`."""
    return ", ".join(f"{capitals(word)} {percent(chance)}" for word, chance in chances)


def either(choices: Sequence[str]) -> str:
    """`es, fr or pt`."""
    return " or ".join(filter(None, (", ".join(choices[:-1]), choices[-1])))
