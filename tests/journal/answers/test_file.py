import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clueful.errors import BadInput
from clueful.journal.answers.file import read_answers
from clueful.rules.puzzles import date_of, today
from clueful.text.files import File

CLEAN = "number,date,word\n12,2021-07-01,grout\n1207,2024-10-08,skate\n"
ANSWERS = {12: "grout", 1207: "skate"}


def answers_in(text):
    return read_answers([File("f.csv", text)])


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
    read = answers_in(text)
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
    read = answers_in(CLEAN + row)
    (problem,) = read.problems
    assert problem.startswith("f.csv, line 4: ") and cause in problem
    assert read.answers == ANSWERS


def test_two_answers_for_one_puzzle_give_neither():
    read = answers_in(CLEAN + "12,,trout")
    assert read.answers == {1207: "skate"}
    assert read.problems == ["f.csv, line 4: puzzle 12 has another answer on line 2."]


def test_today_and_later_are_left_out():
    read = answers_in(f"{CLEAN}{today()},,trout\n,{date_of(today() + 1)},court")
    assert read.answers == ANSWERS and "today or later, 2 in all" in read.notes[0]


@settings(max_examples=300)
@given(
    st.integers(0, len(CLEAN)), st.integers(0, 20), st.text('\n\r\0",;\t #-./019²٣aé', max_size=6)
)
def test_any_text_gives_clean_answers_or_a_clear_error(start, cut, piece):
    try:
        read = answers_in(CLEAN[:start] + piece + CLEAN[start + cut :])
    except BadInput as error:
        assert "f.csv" in str(error)
    else:
        assert all(
            0 <= n < today() and len(w) == 5 and w.islower() for n, w in read.answers.items()
        )
        assert all(problem.startswith("f.csv, line ") for problem in read.problems)


@pytest.mark.parametrize(
    "text",
    [
        '{"12": "GROUT", "1207": "SKATE"}',
        '{"updated": "today", "answers": {"2021-07-01": "grout", "2024-10-08": "skate"}}',
        '{"grout": 12, "skate": 1207}',
        '{"2021-07-01": {"id": 5, "solution": "grout"},'
        ' "2024-10-08": {"id": 6, "solution": "skate"}}',
        '{"id": 5, "solution": "grout", "print_date": "2021-07-01", "editor": "Tracy Bennett"}\n'
        '{"id": 6, "solution": "skate", "print_date": "2024-10-08", "days_since_launch": 1207}',
        '{"latest": {"day": 1207, "word": "skate"},'
        ' "all": [{"day": 12, "word": "grout"}, {"day": 1207, "word": "skate"}]}',
        '[[12, "grout"], [1207, "skate"]]',
        '[{"i": 12, "w": "grout"}, {"i": 1207, "w": "skate"}]',
        "export const past = [{ puzzleNumber: 12, word: 'GROUT' },"
        " { puzzleNumber: 1207, word: 'SKATE' }]",
        "# 2021\n\n| No. | Date | Answer |\n|---|---|---|\n| #12 | July 1 | **GROUT** |\n\n"
        "# 2024\n\nText between.\n\n"
        "| No. | Date | Answer |\n|---|---|---|\n| 1,207 | Oct 8 | [SKATE](x) |",
        "Tag | Lösung\n--- | ---\n12 | grout\n1207 | skate",
        "- Wordle 12 (Thursday, July 1st, 2021): **GROUT**\n- Wordle 1,207 (8 Oct 2024): `SKATE`",
        "GROUT #12 07/01/21\nSKATE #1207 10/08/24",
        "July 1, 2021 - Day 12 - grout\nOct. 8 - Day 1207 - skate.",
        "Wordle answer for #12 was GROUT\nToday's word, #1207: SKATE (hard one)",
        "1,12,2021-07-01,grout\n2,1207,2024-10-08,skate",
        "Day,Date,Word\nThu,1-Jul-21,grout\nTue,8-Oct-24,skate",
        "2021. 7. 1. grout\n8. 10. 2024 skate 1207",
        "21-07-01 grout\n24-10-08 skate",
        "number,word\n1.20E+01,grout\n1.207E+03,skate",
    ],
)
def test_answers_in_any_form(text):
    read = answers_in(text)
    assert (read.answers, read.problems) == (ANSWERS, [])


def test_a_month_or_today_can_be_the_word():
    assert answers_in("12 march\nMarch 5, 2022 MARCH\n13 today").answers == {
        12: "march",
        259: "march",
        13: "today",
    }


@pytest.mark.parametrize(
    ("other", "number"),
    [("13/02/2024 trout", 957), ("02/13/2024 trout", 927), ("#928 01/03/2024 trout", 927)],
)
def test_another_row_settles_a_date(other, number):
    assert answers_in(f"01/02/2024 grout\n{other}").answers[number] == "grout"


def test_rows_that_disagree_on_the_order_settle_nothing():
    read = answers_in("01/02/2024 grout\n13/02/2024 trout\n02/14/2024 skate")
    assert len(read.answers) == 2 and "could be" in read.problems[0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "seems to be empty"),
        ("cigar\nrebut\n" * 200, "neither a puzzle's number nor a date"),
        ('["cigar", "rebut"]', "JSON that begins"),
        ('{"id": 9, "solution": "grout"}', 'JSON with the keys "id", "solution"'),
        ("May 20,grout\nMay 21,trout", "has no year"),
        ("number,word\n1.21E+03,grout", "not a whole number"),
    ],
)
def test_a_file_with_no_answer_is_refused_in_a_few_lines(run, text, cause):
    told = run("history", "import", "-", input=text, status=2).stderr
    assert cause in told and "are read from" in told and len(told.splitlines()) <= 3


def test_a_folder_with_a_file_for_each_day(run, tmp_path, journal):
    (folder := tmp_path / "days" / "2021").mkdir(parents=True)
    for number, word in ANSWERS.items():
        day = date_of(number)
        (folder / f"{day}.json").write_text(f'{{"solution": "{word}", "print_date": "{day}"}}')
    run("history", "import", folder.parent)
    assert journal.history().answers == ANSWERS


@given(
    st.dictionaries(st.integers(0, 1500), st.sampled_from(["grout", "MARCH", "april"]), min_size=1),
    st.permutations(["{word}", "#{number}", "{day}"]),
    st.sampled_from(["%Y-%m-%d", "%d.%m.%Y", "%m/%d/%y", "%a, %B %d, %Y", "%d %b %Y"]),
    st.sampled_from([" ", " - ", ",", "\t", " | ", ": "]),
)
def test_a_word_a_number_and_a_date_are_read_in_any_order(answers, parts, form, gap):
    lines = (
        gap.join(parts).format(word=word, number=number, day=date_of(number).strftime(form))
        for number, word in answers.items()
    )
    assert answers_in("\n".join(lines)).answers == {n: w.lower() for n, w in answers.items()}
