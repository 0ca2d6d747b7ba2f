"""The one question that `assist` asks about the network."""

from clueful.cli.dialogue import Dialogue
from clueful.cli.pasting import read_line

_REPLIES = {"y": True, "yes": True, "n": False, "no": False, "": False}


def offer_past_answers(dialogue: Dialogue) -> str | None:
    """Give back a line that is no reply, such as a first row. It leaves the question open."""
    dialogue.out.print(
        "Advice is sharper with Wordle's past answers. clueful can fetch them from The New York"
        " Times, and keep them up to date in the background. It never asks for today's."
    )
    reply = read_line("Fetch them? [y/N] ")
    dialogue.done = reply is None
    if reply is None or (wanted := _REPLIES.get(reply.strip().lower())) is None:
        return reply
    dialogue.live.journal.set_keeps_up(wanted)
    dialogue.syncer.keep_up(dialogue.live.journal)
    later = "`clueful history auto off` stops" if wanted else "`clueful history auto on` starts"
    dialogue.out.print(f"{later} it.", style="dim")
    return None
