import unicodedata
from itertools import islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clueful import BadInput, limits
from clueful.errors import TooLarge
from clueful.lexicon.list_file import ListFile

PLAIN = {"slate": 1, "crane": 1, "señor": 1}
WEIGHTED = {"slate": 1200, "crane": 0.5, "señor": 3}


def read(text, length=5):
    file = ListFile("list.txt", text)
    return file.words(length).weights, "\n".join(file.notes)


@pytest.mark.parametrize(
    "text",
    [
        "slate\ncrane\nseñor",
        "SLATE\r\nCRANE\r\nSEÑOR\r\n",
        "Slate\rCrane\rSeñor\r",
        "\n  slate \t\n\n\xa0crane\nslate\nsen\u0303or\nseñor\n",
        "# mine\nslate # a good one\n// more\ncrane\nseñor\n",
        '"slate",\n"crane",\n"señor"\n',
        "word\nslate\ncrane\nseñor\n",
        "Words\nslate\ncrane\nseñor\n",
        "My five-letter words\n=====\n\nslate\ncrane\nseñor\n",
        "2024 favourites\nslate\ncrane\nseñor\n",
        "number,date,word\n0,2021-06-19,slate\n1,2021-06-20,crane\n2,2021-06-21,señor\n",
    ],
)
def test_a_plain_list_as_people_save_it(text):
    assert read(text)[0] == PLAIN


@pytest.mark.parametrize(
    "text",
    [
        "slate 1200\ncrane 0.5\nseñor 3",
        "slate,1200,,\ncrane, .5\nseñor,3.0\nslate,1200.0",
        "slate\t1.2E+03\ncrane\t50%\nseñor\t+3",
        "sep=;\nWort;Häufigkeit\nslate;1.200\ncrane;0,5\nseñor;3",
        "slate;1 200\ncrane;0,5\nseñor;3",
        'word,weight\n"slate","1,200"\n"crane","0.5"\n"señor","3"',
        "Word frequencies\nExported 2024-01-01\n\nword,count\nSLATE,1200\nCRANE,0.5\nSEÑOR,3",
        "Answers, as exported, by hand\nslate,1200\ncrane,0.5\nseñor,3",
        "count\tword\n1200\tslate\n0.5\tcrane\n3\tseñor",
        ",word,freq,note\n0,slate,1200,good\n1,crane,0.5\n2,señor,3,",
    ],
)
def test_a_weighted_list_as_people_save_it(text):
    assert read(text)[0] == WEIGHTED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("slate\ncr4ne", 'line 2: "cr4ne" is not a word'),
        ("cr4ne\nslate", 'line 1: "cr4ne" is not a word'),
        ("slate\n\x1b[2Jcrane", r'line 2: "\\x1b\[2Jcrane" is not a word'),
        ("slate,heavy\ncrane,2", 'line 1: "heavy" is not a weight'),
        ("slate,1\ncrane,#N/A", 'line 2: "#N/A" is not a weight'),
        ("slate,12,3\ncrane,7,4", 'line 1: either of "12" and "3" could be the weight'),
        ("slate 1\ncrane nan", "line 2: .* is not a weight"),
        ("slate 1\ncrane 0", "line 2: .* not a positive number"),
        ("slate -1\ncrane 1", "line 1: .* not a positive number"),
        ("slate 1e999", "line 1: .* not a positive number"),
        ("slate 1e-999", "line 1: .* not a positive number"),
        ("slate;7\ncrane;1,234", "line 2: .* could be 1234 or 1.234"),
        ("slate 1\n\nslate 2", 'line 3: "slate" has another weight on line 1'),
        ("slate\n" + "crane" * 201, "line 2: an entry is longer than 1,000"),
        ("slate 900\ncrane 1.200", "line 2: .* could be 1.2 or 1200"),
    ],
)
def test_a_broken_line_is_named(text, message):
    with pytest.raises(BadInput, match=f"^list.txt, {message}"):
        read(text)


def test_a_dictionary_says_what_it_left_out():
    weights, notes = read("Aaron\nAaron's\nNASA\nabbey\nabbey's\ncat\ndon't\nhound\nmound\nzebra")
    assert list(weights) == ["abbey", "hound", "mound", "zebra"]
    assert notes.splitlines() == [
        'list.txt: left out 2 names, such as "Aaron" on line 1.',
        'list.txt: left out 2 possessives, such as "Aaron\'s" on line 2.',
        'list.txt: left out 1 word of another length, such as "cat" on line 6.',
        'list.txt: left out 1 word with other signs than letters, such as "don\'t" on line 7.',
    ]


def test_only_a_large_dictionary_may_hold_the_likes_of_2nd():
    words = ["".join(w) for n in (4, 5, 6) for w in islice(product("abcde", repeat=n), 400)]
    weights, notes = read("\n".join([*words, "2nd"]))
    assert len(weights) == 400
    assert '"2nd" on line 1201' in notes


def test_a_first_word_that_could_be_a_heading_is_kept_and_mentioned():
    weights, notes = read("guess\nslate\ncrane")
    assert "guess" in weights
    assert 'line 1: read "guess" as a word' in notes
    assert "words" not in read("words\nabbey\ncrane\nslate\nzebra")[0]  # out of order


def test_a_word_without_a_weight_among_weighted_ones_is_mentioned():
    weights, notes = read("slate 5\ncrane")
    assert weights == {"slate": 5, "crane": 1}
    assert "gave weight 1 to 1 word" in notes


def test_the_limit_on_words(monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDS", 2)
    assert len(read("slate\ncrane\nslate\ncat")[0]) == 2
    with pytest.raises(TooLarge, match="line 3: Too many words"):
        read("slate\ncrane\ntrace")


@given(
    st.dictionaries(
        st.text("abñéßя", min_size=5, max_size=5),
        st.floats(limits.MIN_WEIGHT, limits.MAX_WEIGHT) | st.integers(1, 10**15),
        min_size=1,
    ),
    st.sampled_from([",", ";", "\t", " ", " , "]),
    st.sampled_from(["\n", "\r\n", " \n\n"]),
    st.sampled_from(["NFC", "NFD"]),
)
def test_any_weights_read_back_exactly(weights, gap, end, accents):
    text = "".join(f"{word}{gap}{weight}{end}" for word, weight in weights.items())
    assert read(unicodedata.normalize(accents, text))[0] == weights


PIECES = ["crane", "word", "count", "Slate", "1", "0", "500", "e", *"\n\n\n,;\t \"'.#%-\x00\x1b"]


@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_any_text_gives_playable_words_or_a_printable_error(text):
    try:
        weights, notes = read(text)
    except BadInput as error:
        assert str(error).replace("\n", "").isprintable()
    else:
        assert all(len(word) == 5 and weight > 0 for word, weight in weights.items())
        assert notes.replace("\n", "").isprintable()


FRUIT = {"mango": 1, "lemon": 1, "peach": 1}


@pytest.mark.parametrize(
    "text",
    [
        '{"version": 2, "meta": {"name": "fruit", "lang": "en"},'
        ' "words": ["mango", "lemon", "peach"]}',
        '{"mango": 1, "lemon": 1, "peach": 1}',
        '{"mango": true, "lemon": true, "peach": true}',
        '{"mango": "A fruit.", "lemon": "Sour", "peach": "Soft"}',
        '{"mango": {"pos": "noun"}, "lemon": {"pos": "noun"}, "peach": {"pos": "noun"}}',
        '{"mango": 0, "lemon": 1, "peach": 2}',
        '{"1": "mango", "2": "lemon", "3": "peach"}',
        '{"4": ["pear"], "5": ["mango", "lemon", "peach"]}',
        '{"l": ["lemon"], "m": ["mango"], "p": ["peach", "pear"]}',
        '[{"id": 7, "word": "mango"}, {"word": "lemon", "id": 3},'
        ' {"word": "peach", "tags": ["x"]}]',
        '[{"w": "mango"}, {"w": "lemon"}, {"w": "peach"}]',
        '[["mango", "lemon", "peach"], ["pear", "plum", "lime"]]',
        '{"word": "mango"}\n{"word": "lemon"}\n{"word": "peach"}\n',
        'My list\n```json\n["mango", "lemon",\n // sour\n "peach",]\n```\n',
        "/* It's a list */\nimport x from 'y'\nexport const WORDS: string[] = [\n"
        " 'mango', // it's ripe\n"
        " 'lemon',\n `peach`,\n] as const\nconst KEYS = ['q', 'w']\n",
        "export default ['mango','lemon','peach']",
        "module.exports = { words: ['mango', 'lemon', 'peach'] };",
        'const words = new Set<string>(["mango", "lemon", "peach"]);',
        'var words = "mango lemon peach".split(" ");',
        '# fruit\nWORDS = [\n    "mango",\n    "lemon", "peach",\n]\n',
        "mango lemon peach",
        "[mango, lemon, peach]",
        "de pé\nmango\nlemon\npeach",
        "mango/MS\nlemon\npeach",
        "MANGO;LEMON;PEACH;ICE TEA;PEAR",
        "'mango','lemon',\n'peach','mango',\n'lemon'",
        "My fruit\n\nmango lemon peach\nlemon mango peach",
        "| # | Word | Note |\n|--:|:--|---|\n| 1 | **mango** | ripe |\n"
        "| 5 | `lemon` | |\n| 9 | peach | |",
        "- mango\n- lemon\n- peach",
        "1. mango\n2. lemon\n3. peach",
        "mango\tA fruit\nlemon\tA sour one\npeach\tSoft",
        "Wort;Rang\nmango;1\nlemon;20\npeach;300",
        "word frequency_rank\nmango 1\nlemon 20\npeach 300",
        "4\nlemon/1,2,3\nmango\tpo:noun\npeach/MS po:noun\nice tea/M",
        "mango/S\nlemon/MS\npeach",
        "mango\nlemon\nde pé\ncel·la\nwhat?\n¡hola!\npeach",
    ],
)
def test_a_list_in_any_form(text):
    assert read(text)[0] == FRUIT


@pytest.mark.parametrize(
    "text",
    [
        '[["mango", 90], ["lemon", 1.125]]',
        '{"mango": {"count": 90, "rank": 1}, "lemon": {"count": 1.125, "rank": 2}}',
        '[{"word": "mango", "zipf": 90}, {"zipf": 1.125, "word": "lemon"}]',
        "palabra,frecuencia,posición_rank\nmango,90.0,1\nlemon,1.125,2",
        "term\tseen\nmango\t90.0\nlemon\t1.125",
        "rank word hits\n1 mango 90.0\n2 lemon 1.125",
        "1,mango,90.0\n2,lemon,1.125",
        "  90.0 mango\n 1.125 lemon",
        "mango: 90.0\nlemon: 1.125",
        "mango 90.0\nice tea 7\nlemon 1.125",
        "| word | count |\n|---|---|\n| mango | 90.0 |\n| lemon | 1.125 |",
    ],
)
def test_a_count_is_found_in_any_column(text):
    assert read(text)[0] == {"mango": 90, "lemon": 1.125}


WORDS = ["".join(letters) for letters in islice(product("abcde", repeat=5), 1200)]


def test_numbers_that_count_up_by_ones_are_ranks_whatever_their_order():
    ranks = [*range(600, 1201), *range(1, 600)]
    assert read("".join(map("{},{}\n".format, WORDS, ranks)))[0] == dict.fromkeys(WORDS, 1)


def test_in_a_large_list_a_word_that_was_never_seen_is_only_a_guess():
    words = ListFile("f", "zebra 0\n" + " 7\n".join(WORDS)).words(5)
    assert (words.guesses, len(words.weights)) == ({"zebra"}, len(WORDS))


def test_a_program_with_two_lists_has_answers_and_guesses_if_their_names_say_so():
    text = 'const VALID = ["aahed"], WORDS = ["mango", "lemon"];'
    words = ListFile("f", text).words(5)
    assert (list(words.weights), words.guesses) == (["mango", "lemon"], {"aahed"})
    with pytest.raises(BadInput, match='2 lists, such as "Ta", "WORDS"'):
        read(text.replace("VALID", "Ta"))


@pytest.mark.parametrize(
    ("text", "seems"),
    [
        ("", "empty"),
        ("[]", "empty"),
        ("rank,word,times\n", 'the columns "rank", "word", "times" and no rows'),
        ("It was a dark night.\nThe rain fell, as ever.\nAnd so to bed.", "text that begins"),
    ],
)
def test_a_file_with_no_word_says_what_it_seems_to_be(run, tmp_path, text, seems):
    (tmp_path / "list.txt").write_text(text)
    told = run("words", "--list", tmp_path / "list.txt", status=2).stderr
    assert seems in told and "A list has" in told
