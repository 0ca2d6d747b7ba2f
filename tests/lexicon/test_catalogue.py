import json
import pickle
from pathlib import Path

import pytest

from clueful import BadInput, History
from clueful.lexicon import installed
from clueful.lexicon.catalogue import custom, load


@pytest.mark.parametrize(
    ("name", "answers", "guesses"),
    [
        ("nyt-2023", 3158, 14855),
        ("classic", 2315, 12972),
        ("nyt-all", 14855, 14855),
        ("classic-all", 12972, 12972),
        ("english", 4667, 4667),
        (" English-Common", 3568, 4667),
    ],
)
def test_the_named_lists(name, answers, guesses):
    words = load(name)
    assert (len(words.answers), len(words.guesses)) == (answers, guesses)
    assert set(words.answers.values()) == {1}
    assert words.accepted.issuperset(words.answers)


def test_installed_files_are_laid_out_as_their_reader_expects():
    for path in (Path(installed.__file__).parent / "data").glob("*.txt"):
        if path == installed.LEVELS_FILE:
            continue
        words = path.read_text().split()
        read = [word for length in range(4, 11) for word in installed.words_in(path.stem, length)]
        assert read == sorted(set(words), key=lambda word: (len(word), word))


def test_a_list_can_be_sent_to_another_process():
    words = load("classic")
    assert pickle.loads(pickle.dumps(words)).accepted == words.accepted


def test_on_nyt_every_accepted_word_is_in_the_pool_or_a_long_shot():
    words = load("nyt", puzzle=1700)
    assert sorted([*words.answers, *words.long_shots]) == list(words.guesses)
    assert len(words.guesses) == 14855
    assert {"guano", "snafu", "gizmo", "emoji", "kefir"} <= words.answers.keys()
    assert {"capon", "roses"} <= set(words.long_shots)
    assert [words.status(w) for w in ("cigar", "guano", "gizmo", "zonal")] == [
        *("used", "used", "added", "unused")
    ]


def test_a_player_adds_words_to_the_pool():
    words = load("nyt", history=History(added=frozenset({"roses", "zzzzz"})), puzzle=1700)
    assert words.answers["roses"] == words.answers["zzzzz"] > words.answers["gizmo"]
    assert "zzzzz" in words.accepted


def test_the_research_lists_are_left_whole():
    assert all(load(name).avoided for name in ("nyt", "english", "english-common"))
    assert not any(load(name).avoided for name in ("nyt-2023", "classic", "nyt-all", "classic-all"))


@pytest.fixture
def write(tmp_path):
    def write(text, name="list.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8-sig")
        return tmp_path / name

    return write


def test_a_file_with_extra_guesses(write):
    words = load(write("slate 2\ncrane 1"), guesses=write("TARSE\nCAT\nCRANE", "more.txt"))
    assert (words.answers, words.guesses) == ({"crane": 1, "slate": 2}, ("crane", "slate", "tarse"))
    assert "more.txt: left out 1 word of another length" in words.notes[0]
    assert load(write("slate"), guesses=write("", "none.txt")).guesses == ("slate",)
    assert len(load(write("slate"), guesses="classic").guesses) == 12972


def test_every_weighted_case_reads_back_from_files(write):
    for line in (Path(__file__).parents[1] / "data" / "weighted.jsonl").read_text().splitlines():
        case = json.loads(line)
        answers = write("".join(f"{word} {weight}\n" for word, weight in case["answers"].items()))
        words = load(answers, guesses=write("\n".join(case["guesses"]), "more.txt"))
        assert words.answers == case["answers"]
        assert words.accepted == {*case["answers"], *case["guesses"]}


def test_the_length_is_five_if_the_list_has_it_and_otherwise_the_commonest(write):
    assert load(write("cat\ndog\ncrane")).length == 5
    assert load(write("cat\ndog\ncrane"), length=3).guesses == ("cat", "dog")
    assert load(write("Names\nplanet\nsilver\ncat")).length == 6


def test_only_a_game_limits_the_length(write):
    path = write("encyclopedia")
    assert custom(path).length == 12
    with pytest.raises(BadInput, match="2 to 10 letters, not 12"):
        load(path)


def test_words_from_a_program_are_all_kept():
    assert load(["words", "Crane", "slate\n", "trace", ""]).guesses == (
        *("crane", "slate", "trace", "words"),
    )
    assert load({"slate": 10**12, "crane": 1e-12}).answers == {"crane": 1e-12, "slate": 1e12}


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [
        ("clasic", {}, "Did you mean classic"),
        ("q" * 300, {}, "no list or file"),
        ("classic", {"length": 6}, "Try the english list"),
        ("english", {"length": 11}, "Try a list file"),
        ("classic", {"guesses": ["crane"]}, "has its own guesses"),
        ([], {}, "no words"),
        (["crane"], {"length": 6}, "no words of 6 letters"),
        (["crane", "don't"], {}, "not a word"),
        ({"crane": float("nan")}, {}, "not a positive number"),
        ({"crane": 10**400}, {}, "not a positive number"),
        ({"crane": 1, "CRANE": 2}, {}, "two weights"),
    ],
)
def test_a_list_that_cannot_be_played_is_refused(source, options, message):
    with pytest.raises(BadInput, match=message):
        load(source, **options)


def test_given_words_of_another_length_are_accounted_for():
    assert load(["grout", "cat", "trout"]).notes == ("Left out 1 word of another length.",)


def test_a_header_is_known_by_its_column_of_weights(tmp_path):
    (path := tmp_path / "fruit.csv").write_text("fruit,count\napple,2\nberry,1\n")
    assert load(path).answers == {"apple": 2, "berry": 1}


def test_the_levels_agree_with_the_dictionaries_that_scowl_made():
    accepted = installed.words_in("nyt-guesses")
    levels = dict(zip(accepted, installed.levels(accepted), strict=True))
    assert max(map(levels.get, installed.words_in("english") & accepted)) == installed.IN_ENGLISH
    common = installed.words_in("english-common") & accepted
    assert {word for word in common if levels[word] > installed.COMMONEST} == {"xviii"}
    assert [levels[word] for word in ("capon", "loris", "kefir", "aapas")] == [50, 60, 80, 95]
    assert installed.levels(["planet", "abacus", "zzzzzz"]) == [35, 35, 95]


@pytest.mark.parametrize("name", ["nyt", "nyt-all", "nyt-2023"])
def test_familiar_words_are_english_or_likely_answers(name):
    familiar = load(name).familiar
    assert {"ports", "guano", "emoji"} <= familiar
    assert not familiar & {"mooni", "cezve", "perfs"}
    assert 4_500 < len(familiar) < 5_500


def test_a_practice_list_has_long_shots_only_for_a_secret_that_is_one():
    words = load("nyt")
    assert not words.evenly().long_shots and not words.evenly("crane").long_shots
    assert words.evenly("capon").long_shots.keys() == words.long_shots.keys()
