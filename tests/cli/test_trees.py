import json
from pathlib import Path

import pytest
from small_tree import ANSWERS, EXTRA_GUESSES, TEXTS

LISTS = ("--list", "answers.txt", "--guesses", "guesses.txt")


@pytest.fixture(autouse=True)
def small_list(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("answers.txt").write_text("\n".join(ANSWERS))
    Path("guesses.txt").write_text("\n".join(EXTRA_GUESSES))


def document(result):
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    ("options", "start"),
    [
        (["-o", "out"], "chief BBBBB1"),
        (["-o", "out.csv"], "chief,bound"),
        (["-o", "out.JSON"], '{"guess":"chief"'),
        (["-o", "out.json", "--format", "paths"], "chief,bound"),
    ],
)
def test_what_tree_writes_verify_accepts(run, options, start):
    written = document(run("tree", *LISTS, *options, "--opener", "CHIEF", "--json"))
    assert written == {"opener": "chief", "total": 9, "proven": True, "longest": 3, "losses": 0}
    assert Path(options[1]).read_text().startswith(start)
    checked = document(run("verify", options[1], *LISTS, "--json"))
    assert checked == {"valid": True, "total": 9, "longest": 3, "faults": []}


def test_the_total_counts_each_answer_once_and_the_average_is_weighted(run):
    Path("answers.txt").write_text("größen 97\ngrüßen 2\nplanet 1", encoding="utf-8")
    figures = "3 answers, total 5, weighted average 1.0300, longest 2.\n"
    assert run("tree", "--list", "answers.txt", "-o", "out").stdout == (
        f"Wrote out: GRÖẞEN first, proven optimal.\n{figures}"
    )
    assert run("verify", "out", "--list", "answers.txt").stdout.endswith(figures)


def test_a_strategy_that_must_lose_is_written_and_does_not_verify(run):
    rules = ("--list", "answers.txt", "--turns", 2)
    assert "past the last turn on 1 answer" in run("tree", *rules, "-o", "out").stdout
    assert "takes 3 guesses" in run("verify", "out", *rules, status=1).stderr


@pytest.mark.parametrize(
    ("path", "message"),
    [("no/out", "Cannot write"), (".", "It is a folder"), ("./answers.txt", "is the word list")],
)
def test_a_bad_path_is_refused_before_the_search(run, monkeypatch, path, message):
    monkeypatch.setattr("clueful.cli.trees.best_tree", lambda *_: pytest.fail("the search began"))
    assert message in run("tree", *LISTS, "-o", path, status=2).stderr


def test_an_interrupted_search_leaves_the_old_file(run, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    Path("out").write_text("old")
    monkeypatch.setattr("clueful.cli.trees.best_tree", interrupted)
    run("tree", *LISTS, "-o", "out", status=130)
    assert Path("out").read_text() == "old"


def test_a_strategy_that_fails_exits_1_and_names_the_line(run):
    Path("out").write_text(TEXTS["tree"].replace("hound", "zzzzz"))
    result = run("verify", "out", *LISTS, "--json", status=1)
    assert (document(result)["valid"], document(result)["total"]) == (False, None)
    assert "out, line 3: ZZZZZ is not an accepted word." in result.stderr


def test_an_unreadable_file_exits_2(run):
    Path("out").write_text(TEXTS["json"][:-9])
    result = run("verify", "out", *LISTS, "--json", status=2)
    assert (result.stdout, "out, line 2: broken JSON" in result.stderr) == ("", True)


def test_a_tree_for_another_list_says_so(run):
    Path("out").write_text(TEXTS["paths"])
    assert "give that one with --list" in run("verify", "out", status=1).stderr
