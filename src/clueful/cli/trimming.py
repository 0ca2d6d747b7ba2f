"""Rich pads its lines with spaces, which a file or a pipe should not get."""

import re
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, ConsoleRenderable, RenderHook, RenderResult
from rich.segment import Segment


class TrimLines(RenderHook):
    """For a console without styles: they are dropped."""

    def process_renderables(self, renderables: list[ConsoleRenderable]) -> list[ConsoleRenderable]:
        return [_Trimmed(renderable) for renderable in renderables]


@dataclass
class _Trimmed:
    renderable: ConsoleRenderable

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        text = "".join(segment.text for segment in console.render(self.renderable, options))
        yield Segment(re.sub(r"(?<! ) +\n", "\n", text))
