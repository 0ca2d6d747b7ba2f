from dataclasses import FrozenInstanceError, fields

import pytest

from clueful import Game, Helper, Position, Rules, load_list
from clueful.game.rules import RuleKeywords
from clueful.journal import Settings

CHANGED = {"hard": True, "turns": 3, "only_candidates": True}


def test_every_rule_is_a_keyword():
    assert RuleKeywords.__annotations__ == {field.name: field.type for field in fields(Rules)}
    assert (Rules(**CHANGED).unusual, Rules().unusual) == (CHANGED, {})


@pytest.mark.parametrize(
    "rules_of",
    [
        lambda **given: Position(load_list("classic"), **given).rules,
        lambda **given: Helper("classic", **given).position.rules,
        lambda **given: Game("classic", **given).position.rules,
        lambda **given: Settings("classic", **given).rules,
    ],
)
def test_rules_are_given_whole_or_one_by_one(rules_of):
    assert rules_of(**CHANGED) == rules_of(rules=Rules(**CHANGED)) == Rules(**CHANGED)
    assert rules_of(rules=Rules(hard=True), turns=3) == Rules(hard=True, turns=3)
    with pytest.raises(TypeError, match="hrad"):
        rules_of(hrad=True)


def test_rules_and_positions_never_change():
    position = Position(load_list("classic"))
    for value, name in (position.rules, "hard"), (position, "rules"):
        with pytest.raises(FrozenInstanceError):
            setattr(value, name, None)
