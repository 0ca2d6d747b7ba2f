"""When a drill comes back. FSRS spaces the returns of one that was missed."""

from datetime import UTC, date, datetime, time
from typing import NamedTuple


class Memory(NamedTuple):
    tried: date
    #: `date.max` if it was right at first sight, and does not come back.
    due: date
    #: FSRS's card, as JSON.
    card: str | None


def after_a_try(memory: Memory | None, day: date, *, right: bool) -> Memory:
    """Only a day's first try counts: the answer has been shown since."""
    if memory and memory.tried == day:
        return memory
    known = memory.card if memory else None
    if right and not known:
        return Memory(day, date.max, None)
    from fsrs import Card, Rating, Scheduler  # the window and the site start without it

    # Without steps of minutes, since a guess that was just shown is only remembered, and not found.
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, _ = scheduler.review_card(
        Card.from_json(known) if known else Card(card_id=0),
        Rating.Good if right else Rating.Again,
        datetime.combine(day, time(), UTC),
    )
    return Memory(day, card.due.date(), card.to_json())
