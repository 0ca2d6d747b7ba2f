import clueful
from clueful.coach.nudges import nudge


def after(words, *rows):
    helper = clueful.Helper(words)
    for row in rows:
        helper.update(*row.split())
    return helper.position


def test_the_steps_rise():
    position = after({"grout": 3, "trout": 1, "court": 1}, "court byyyg")
    assert nudge(position, 1) == "2 words fit."
    assert nudge(position, 2) == "Try G: there is a 75% chance that it is in the answer."
    assert nudge(position, 3) == "A good guess is GROUT."


def test_with_every_letter_tried_the_hint_is_a_place():
    position = after(["skate", "steak"], "skate gyyyy")
    assert nudge(position, 2) == "Try T as the 2nd letter: it is almost surely there."
