import json

from clueful.journal import stored_history


def shown(run):
    return json.loads(run("history", "show", "--json").stdout)


def test_an_empty_history(run):
    assert shown(run) == {"known": 0, "last": None}
    assert "known through puzzle 1,563" in run("history").stdout


def test_the_real_history_imports_once(run, outside):
    file = outside / "history" / "answers.csv"
    assert run("history", "import", file).stdout == "Read 1,921 answers, 1,921 of them new.\n"
    assert run("history", "import", file).stdout == "Read 1,921 answers, 0 of them new.\n"
    assert shown(run) == {"known": 1921, "last": 1920}


def test_a_changed_answer_and_a_broken_row_are_reported(run):
    run("history", "import", "-", input="5,grout\n")
    message = run("history", "import", "-", input="5,trout\n6,cat\n", status=2).stderr
    assert "standard input, line 2: CAT is not" in message and "Replaced 1 answer" in message
    assert stored_history().answers == {5: "trout"}


def test_an_added_word_joins_the_pool_until_it_is_removed(run):
    def likely():
        words = json.loads(run("words", "kefir=ggggb", "--json").stdout)["words"]
        return [entry["word"] for entry in words]

    run("history", "add", "KEFIX")
    assert likely() == ["kefix"]
    run("history", "remove", "kefix", "grout", status=2)
    run("history", "add", "capon", "cat", status=2)
    assert stored_history().added == {"kefix"}
    run("history", "remove", "kefix")
    assert not stored_history().added


def test_keeping_up_is_switched_on_and_off_and_fetches_nothing_by_itself(run, journal, service):
    for word, wanted, line in ("on", True, "in the background"), ("off", False, "only when you"):
        run("history", "auto", word)
        assert journal.keeps_up is wanted and line in run("history").stdout
    run("history", "auto", "sometimes", status=2)
    assert service.asked == []
