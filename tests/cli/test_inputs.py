"""Small files in the forms that people really have, each with its right result."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from clueful.cli.commands import app

FOLDER = Path(__file__).parents[1] / "data" / "inputs"
CASES = [json.loads(line) for line in (FOLDER / "cases.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: " ".join(case["args"]))
def test_each_case(case, run, ask, journal, monkeypatch):
    monkeypatch.chdir(FOLDER)
    match case:
        case {"refused": pattern}:
            result = CliRunner().invoke(app, case["args"], catch_exceptions=False)
            assert result.exit_code and re.search(pattern, result.stderr), result.output
            assert not journal.games() and not journal.history().answers
        case {"daily": numbers}:
            run(*case["args"])
            assert sorted(game.number for game in journal.games() if game.daily) == numbers
        case {"answers": count}:
            run(*case["args"])
            assert len(journal.history().answers) == count
        case _:
            chances = {w["word"]: w["probability"] for w in ask(*case["args"])["words"]}
            [(key, expected)] = ((key, case[key]) for key in case.keys() - {"args"})
            if key == "chance":
                assert {w: chances[w] for w in expected} == pytest.approx(expected, abs=1e-4)
            else:
                assert {"words": sorted(chances), "count": len(chances)}[key] == expected
