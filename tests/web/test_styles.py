import re
from pathlib import Path

import clueful.web


def test_text_that_cannot_be_selected_cannot_be_in_safari_either():
    sheets = "".join(
        path.read_text("utf-8") for path in Path(clueful.web.__file__).parent.rglob("*.css")
    )
    plain = re.findall(r" user-select: (\w+)", sheets)
    assert plain and plain == re.findall(r"-webkit-user-select: (\w+)", sheets)
