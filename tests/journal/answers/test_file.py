import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clueful.errors import BadInput
from clueful.journal.answers.file import read_answers
from clueful.rules.puzzles import date_of, today

CLEAN = "number,date,word\n12,2021-07-01,grout\n1207,2024-10-08,skate\n"
ANSWERS = {12: "grout", 1207: "skate"}


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.upper().replace("\n", "\r\n\r\n"),
        CLEAN.replace(",", ";").replace("\n", ";;\n"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        CLEAN.replace(",", "  "),
        CLEAN + CLEAN,
        CLEAN.replace("\n", "\n# a comment\n"),
        CLEAN.replace("grout", "grout # hard one"),
        "sep=,\nPast answers, 2021 to 2024\n\n" + CLEAN,
        CLEAN.partition("\n")[2],
        "Past answers\n" + CLEAN.partition("\n")[2],
        ',Solution,Puzzle #,Date\n0,GROUT,12.0,01/07/2021\n1,SKATE,"1,207",10/08/2024 00:00\n',
        "date,word\n1 July 2021,grout\n2024/10/08,skate",
        "12,grout # hard one\n1,207,skate",
        "12 grout # hard one\n1207 skate",
        "grout #12\nskate #1207",
        "2021-07-01 grout\n20241008 skate",
    ],
)
def test_files_as_people_have_them(text):
    read = read_answers(text, "f.csv")
    assert (read.answers, read.problems) == (ANSWERS, [])


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("13,2021-07-03,trout", "was on 2021-07-02"),
        (",01/02/2024,trout", "could be 2024-01-02 or 2024-02-01"),
        ("13,2021-07-02,trouts", "five letters"),
        ("13,2021-07-02,tr\x1bout", "tr\\x1bout"),
        ("13,2021-07-02", "no word"),
        (",,trout", "neither"),
        ("-1,,trout", "not a whole number"),
        ("#N/A,,trout", "not a whole number"),
        (",2020-01-01,trout", "There is no puzzle"),
    ],
)
def test_a_broken_row_is_named_and_the_rest_kept(row, cause):
    read = read_answers(CLEAN + row, "f.csv")
    (problem,) = read.problems
    assert problem.startswith("f.csv, line 4: ") and cause in problem
    assert read.answers == ANSWERS


def test_two_answers_for_one_puzzle_give_neither():
    read = read_answers(CLEAN + "12,,trout", "f.csv")
    assert read.answers == {1207: "skate"}
    assert read.problems == ["f.csv, line 4: puzzle 12 has another answer on line 2."]


def test_today_and_later_are_left_out():
    read = read_answers(f"{CLEAN}{today()},,trout\n,{date_of(today() + 1)},court", "f.csv")
    assert read.answers == ANSWERS and "today or later, 2 in all" in read.notes[0]


@settings(max_examples=300)
@given(
    st.integers(0, len(CLEAN)), st.integers(0, 20), st.text('\n\r\0",;\t #-./019²٣aé', max_size=6)
)
def test_any_text_gives_clean_answers_or_a_clear_error(start, cut, piece):
    try:
        read = read_answers(CLEAN[:start] + piece + CLEAN[start + cut :], "f.csv")
    except BadInput as error:
        assert "f.csv" in str(error)
    else:
        assert all(
            0 <= n < today() and len(w) == 5 and w.islower() for n, w in read.answers.items()
        )
        assert all(problem.startswith("f.csv, line ") for problem in read.problems)
