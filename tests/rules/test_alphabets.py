import copy
import json
import pickle
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clueful import BadInput, filter_words, score
from clueful.rules import hangul
from clueful.rules.alphabets import LANGUAGES, USUAL, alphabet_of
from clueful.rules.spelling import capitals


@pytest.mark.parametrize(
    ("language", "typed", "written", "letters", "upper"),
    [
        (None, "ΛΟΦΟΣ", "λοφος", "λ ο φ ο σ", "ΛΟΦΟΣ"),
        (None, "שלומ", "שלום", "ש ל ו מ", "שלום"),
        (None, "ＣＲＡＮＥ", "crane", "c r a n e", "CRANE"),
        ("el", "Λόφος", "λοφος", "λ ο φ ο σ", "ΛΟΦΟΣ"),
        ("es", "Ñandú", "ñandu", "ñ a n d u", "ÑANDU"),
        ("pt-BR", "AÇÕES", "acoes", "a c o e s", "ACOES"),
        ("FR", "cœur", "coeur", "c o e u r", "COEUR"),
        ("ru", "ЁЛКОЙ", "елкой", "е л к о й", "ЕЛКОЙ"),
        ("de", "Größe", "größe", "g r ö ß e", "GRÖẞE"),
        ("tr", "KÂĞIT", "kağıt", "k a ğ ı t", "KAĞIT"),
        ("tr", "iKİ", "iki", "i k i", "İKİ"),
        ("ta", "மரங்கள்", "மரங்கள்", "ம ர ங் க ள்", "மரங்கள்"),
        ("ko", "ㅅㅏㄹㅏㅁ", "사람", "ㅅ ㅏ ㄹ ㅏ ㅁ", "사람"),
        ("ko", "닭과", "닭과", "ㄷ ㅏ ㄹ ㄱ ㄱ ㅗ ㅏ", "닭과"),
        ("sv", "HÅLLA", "hålla", "h å l l a", "HÅLLA"),
    ],
)
def test_each_languages_letters(language, typed, written, letters, upper):
    word = alphabet_of(language).spell(typed)
    for same in word, pickle.loads(pickle.dumps(word)), copy.deepcopy(word), USUAL.spell(word):
        assert (same, list(same), capitals(same)) == (written, letters.split(), upper)
        assert (len(same), json.loads(json.dumps(same))) == (len(letters.split()), written)


SCRIPTS = ["aiñéßç", "ёйе", "σςάα", "םמש", "மங்", "사ㄹㅏ과"]


@given(st.sampled_from([USUAL, *LANGUAGES]), st.one_of(st.text(s, min_size=1) for s in SCRIPTS))
def test_a_word_has_one_spelling_in_any_language(alphabet, text):
    word = alphabet.spell(text)
    for again in str(word), unicodedata.normalize("NFD", capitals(word)):
        assert (alphabet.spell(again), list(alphabet.spell(again))) == (word, list(word))


@given(st.text(st.characters(min_codepoint=0xAC00, max_codepoint=0xD7A3)))
def test_korean_keys_type_the_syllables_that_they_came_from(text):
    assert hangul.syllables(hangul.keys(text)) == text


def test_final_forms_score_as_their_letters():
    assert (score("ΣΑΛΤΑ", "ΛΟΦΟΣ"), score("מלכה", "שלום")) == ("ybybb", "ygbb")


def test_constraints_are_in_the_lists_letters():
    assert filter_words(["λοφος", "νομοι"], at_least={"ς": 1}, pattern="....σ") == ["λοφος"]
    assert filter_words(["kırık", "kirik"], gray="I") == ["kirik"]
    assert filter_words(["மரங்கள்", "மரகதம்"], pattern="..ங்..", language="ta") == ["மரங்கள்"]


def test_an_unknown_language_names_the_known_ones():
    with pytest.raises(BadInput, match="There are for es, fr"):
        alphabet_of("xx")


@given(
    st.sampled_from([USUAL, *LANGUAGES]),
    st.text("aŒæİßé\u0301ΐςם\u05b0மங்사\u1109\u1161", min_size=1),
)
def test_a_words_length_is_that_of_its_spelling(alphabet, text):
    assert alphabet.length(text) == len(alphabet.spell(text))
