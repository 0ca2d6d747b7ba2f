from clueful import Clue, Position, load_list, strategies
from clueful.coach.self_play import opening_with, play_out


def test_openers_come_first_unless_hard_mode_refuses_them():
    def game(hard):
        start = Position(load_list("classic"), hard=hard)
        strategy = opening_with(start, ["CRANE", "moist"], strategies.first)
        return [clue.guess for clue in play_out(start, "crank", strategy).clues]

    assert game(hard=False) == ["crane", "moist", "crank"]
    assert game(hard=True) == ["crane", "crank"]


def test_a_strategy_cannot_tell_that_the_secret_is_off_the_list():
    start, seen = Position(load_list("classic")), []

    def spy(position):
        seen.append((position.on_long_shots, position.long_shots))
        return position.candidates[0]

    assert play_out(start, "guano", spy).won
    assert seen[0] == (False, ())
    assert seen[-1][0]


def test_the_optimal_strategy_plays_on_in_a_lost_game():
    start = Position(load_list("classic"), turns=1).after(Clue.scored("sound", "hound"))
    assert len(play_out(start, "hound", strategies.optimal()).clues) <= 4
