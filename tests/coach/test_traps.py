from clueful.coach.effort import Effort
from clueful.coach.traps import TRAP_AHEAD, trap_warning
from clueful.game.position import Position
from clueful.lexicon import catalogue
from clueful.rules.clue import parse_clues


def warning(clues, idea=None):
    position = Position(catalogue.load("nyt-2023"), hard=True).after(*parse_clues(clues))
    return trap_warning(position, Effort(None), idea)


def test_a_trap_is_announced_while_the_win_is_still_sure():
    assert warning("least=bbbbb crony=bbygb") == TRAP_AHEAD


def test_the_players_own_word_is_judged_in_its_place():
    assert warning("least=bbbbb crony=bbygb", "mound").startswith("MOUND is risky")


def test_once_in_the_trap_it_gives_the_odds_and_names_no_word():
    line = warning("least=bbbbb crony=bbygb mound=bgggg")
    assert line == "A win can no longer be guaranteed: the chance of losing is 40%."


def test_a_safe_position_gets_no_warning():
    assert warning("crane=ggggb") is None
    assert warning("crane=ggggb", "crank") is None
