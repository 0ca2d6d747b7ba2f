import csv
import io
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clueful.errors import BadInput
from clueful.text.complaints import appearance, digest
from clueful.text.documents import documents
from clueful.text.tables import tables

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text("ab'\"\\/#*,] \n", max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("ab1", min_size=1), inner),
    max_leaves=8,
)


def as_script(value):
    """With single quotes, bare keys, comments and last commas."""
    if isinstance(value, list):
        return "[" + "".join(f"{as_script(item)}, // it's\n" for item in value) + "]"
    if isinstance(value, dict):
        return "{" + "".join(f'/* " */ {k}: {as_script(v)},' for k, v in value.items()) + "}"
    if isinstance(value, str):
        return "'" + json.dumps(value)[1:-1].replace("'", "\\'") + "'"
    return json.dumps(value)


@given(VALUES)
def test_a_value_in_a_program_is_the_same_as_in_json(value):
    script = f"// mine\nexport const data: Data = {as_script({'a': value})};\nrun(data)"
    assert documents(script, "f") == [("data", {"a": value})]


@given(
    st.lists(st.tuples(*[st.text('ab ,;"\n', min_size=1).map("x{}x".format)] * 2), min_size=1),
    st.sampled_from(",;\t"),
)
def test_json_and_delimited_text_give_the_same_records(rows, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([("Puzzle #", "printDate"), *rows])
    document = {"all": [{"puzzle": one, "print_date": two} for one, two in rows]}
    for written in "A title\n" + text.getvalue(), json.dumps(document):
        [table] = tables(written, "f", lambda fields: "print_date" in fields)
        assert [record.fields for record in table] == document["all"]


PIECES = [*"[]{}\"'`,:;|=\n\n\t #-\\1\0\x1b", "//", "/*", "word", '"a"', "const a = ", ".split("]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES)).map("".join), st.booleans())
def test_any_text_gives_records_or_a_clear_error(text, of_words):
    with suppress(BadInput):
        found = tables(text, "f", lambda fields: "word" in fields, of_words=of_words)
        assert all(record.number > 0 for table in found for record in table)
        assert appearance(found).isprintable()


@pytest.mark.parametrize("depth", [600, 100_000])
def test_deep_json_is_refused(depth):
    with pytest.raises(BadInput, match="too many levels"):
        tables('[{"a":' * depth + "1" + "}]" * depth, "f", lambda _: False)


def test_one_cause_is_told_a_few_times_and_others_are_not_lost_behind_it():
    many = [f'f, line {n}: "{n}x" is not a date, and WORD{n} no word.' for n in range(500)]
    other = "f, line 600: the row has no word."
    assert digest([*many, other]) == [*many[:3], "... and 497 more like that.", other]
