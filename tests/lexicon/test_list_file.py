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
    return file.weights(length), "\n".join(file.notes)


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
        ("slate crane\ntrace react", "line 1: .* Put one word on each line"),
        ("slate,heavy\ncrane,2", 'line 1: "heavy" is not a weight'),
        ("slate,1\ncrane,#N/A", 'line 2: "#N/A" is not a weight'),
        ("slate,12,3\ncrane,7,4", "line 1: .* is not a weight"),
        ("slate 1\ncrane nan", "line 2: .* is not a weight"),
        ("slate 1\ncrane 0", "line 2: .* not a positive number"),
        ("slate -1\ncrane 1", "line 1: .* not a positive number"),
        ("slate 1e999", "line 1: .* not a positive number"),
        ("slate 1e-999", "line 1: .* not a positive number"),
        ("slate;7\ncrane;1,234", "line 2: .* could be 1234 or 1.234"),
        ("slate 1\n\nslate 2", 'line 3: "slate" has another weight on line 1'),
        ("slate\n" + "crane," * 200, "line 2: longer than 1,000 characters"),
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
        assert str(error).isprintable()
    else:
        assert all(len(word) == 5 and weight > 0 for word, weight in weights.items())
        assert notes.replace("\n", "").isprintable()
