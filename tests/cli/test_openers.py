import pytest

from clueful import load_list


def test_given_words_have_their_published_totals(ask):
    document = ask("openers", "CRATE,salet", "reast", "--list", "classic", "--exact")
    assert [(row["guess"], row["total"]) for row in document["openers"]] == [
        ("salet", 7920),
        ("reast", 7923),
        ("crate", 7926),
    ]
    assert document["openers"][0] == {
        "guess": "salet",
        "total": 7920,
        "expected": 7920 / 2315,
        "loss": 0,
        "proven": True,
    }


def test_an_opener_that_cannot_guarantee_a_win_is_reported(run, tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("bound\nfound\nhound\nmound\nbumph\n")
    shown = run("openers", "bound", "bumph", "--list", path, "--turns", 2).stdout
    assert [line.split()[1] for line in shown.splitlines()[1:3]] == ["BUMPH", "BOUND"]
    assert shown.endswith("\nBOUND cannot guarantee a win.\n")


@pytest.mark.parametrize(("weights", "total"), [((3, 1), 5), ((0.75, 0.25), 2.5), ((2, 2), 3)])
def test_a_weighted_total(ask, tmp_path, weights, total):
    path = tmp_path / "words.txt"
    path.write_text("bound {}\nfound {}\n".format(*weights))
    assert ask("openers", "--list", path)["openers"][0]["total"] == pytest.approx(total, rel=1e-4)


def test_a_ranking_of_a_shortlist_says_so(run, some_answers):
    assert "Only the most informative" in run("openers", "--list", some_answers).stdout
    assert "Only" not in run("openers", "--list", some_answers, "--exact").stdout


@pytest.mark.parametrize("strategy", ["optimal", "entropy"])
def test_a_reply_for_each_pattern(ask, run, some_answers, strategy):
    command = "openers", "aback", "--list", some_answers, "--replies", "--strategy", strategy
    replies = ask(*command)["openers"][0]["replies"]
    assert sum(reply["candidates"] for reply in replies) == 96
    tiles, guess = replies[0]["tiles"], replies[0]["guess"]
    assert f"\n{tiles} " in run(*command).stdout
    if strategy == "optimal":
        assert guess == ask("hint", "--list", some_answers, f"aback={tiles}")["guess"]


def test_an_unknown_word_is_refused(run):
    assert "ZZZZZ is not in the word list" in run("openers", "salet", "zzzzz", status=2).stderr


def test_left_means_what_it_does_in_a_hint(ask, run, tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("bound\nfound\nhound\nmound\n")
    left = ask("hint", "--list", path, "--rate", "bound")["rated"]["words_left"]
    shown = run("openers", "bound", "--list", path, "--strategy", "remaining").stdout
    assert (left, shown.splitlines()[1].split()[-1]) == (3 * 3 / 4, "2.2")


def test_a_given_pair_is_rated_in_its_order_however_it_is_typed(ask):
    def pairs(*typed):
        return ask("openers", "--pairs", *typed, "--list", "classic")["pairs"]

    (pair,) = pairs("parse,clint")
    assert pair == {
        "guesses": ["parse", "clint"],
        "bits": pytest.approx(9.538, abs=1e-3),
        "total": 8325,
        "expected": 8325 / 2315,
        "loss": 0,
        "proven": True,
    }
    assert pairs("PARSE,", "Clint") == pairs("parse , clint") == [pair]
    assert pairs("clint,parse")[0]["total"] == 8326  # PARSE is an answer, and now wins a turn later


def test_each_word_gets_its_best_partners(ask, run):
    def pairs(*typed):
        found = ask("openers", "--pairs", *typed, "--list", "classic", "--strategy", "entropy")
        return [" ".join(pair["guesses"]) for pair in found["pairs"]]

    assert pairs("roast", "soare", "crane,adieu") == ["soare clint", "roast cline", "crane adieu"]
    assert pairs("roast", "soare", "--top", 1) == ["soare clint"]
    assert [pair.split()[0] for pair in pairs("clint")] == ["clint"] * 10
    assert "no --replies" in run("openers", "--pairs", "--replies", status=2).stderr


def test_familiar_pairs_keep_to_familiar_words(ask):
    found = ask("openers", "--pairs", "slate", "--familiar", "--top", 2, "--puzzle", 2000)["pairs"]
    familiar = load_list(puzzle=2000).familiar
    assert [familiar.issuperset(pair["guesses"]) for pair in found] == [True, True]
