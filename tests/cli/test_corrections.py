import pytest

from clueful.journal import Journal


def results():
    return [(game.number, game.result, game.words) for game in Journal().games()]


def test_a_game_is_edited_and_the_edit_taken_back(run, assisting):
    assisting("ratio=ybyby grout=ggggg", puzzle="700")
    before = results()
    told = run("edit", 1, "--puzzle", 701, "--rows", "crane=bgbbb grout=ggggg", "--hard").stdout
    assert told.startswith("Edited puzzle 701 (2/6*).")
    assert results() == [(701, "2/6*", ("crane", "grout"))]
    assert run("undo").stdout == "Undone: Edited puzzle 701 (2/6*).\n"
    assert results() == before and ": undone" in run("undo", "--list").stdout
    assert "nothing to undo" in run("undo", status=2).stderr


@pytest.mark.parametrize("command", ["edit 1 --remove", "stats --forget 1"])
def test_a_removal_is_undone(run, assisting, command):
    game = assisting("grout=ggggg")
    run(*command.split())
    assert results() == []
    run("undo", 1)
    assert Journal().games() == [game]


@pytest.mark.parametrize("command", ["edit 1 --words tailz,grout", "review --game 1 tailz grout"])
def test_a_word_on_no_list_is_kept_only_when_confirmed(run, assisting, command):
    assisting("talcs=ybbbb grout=ggggg")
    assert "--keep WORD" in run(*command.split(), status=2).stderr
    run(*command.split(), "--keep", "TAILZ", *["--seconds", 0.02] * command.startswith("review"))
    assert Journal().game(1).words == ("tailz", "grout")


@pytest.mark.parametrize("options", ["", "--remove --hard", "--words a --rows a=b", "--words ,"])
def test_an_edit_must_say_one_thing(run, assisting, options):
    game = assisting("grout=ggggg")
    run("edit", 1, *options.split(), status=2)
    assert Journal().games() == [game]
