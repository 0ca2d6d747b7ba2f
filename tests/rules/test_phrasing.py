from clueful.rules.phrasing import counted, listed, ordinal


def test_numbers_and_words_in_a_sentence():
    assert [ordinal(n) for n in (1, 2, 3, 4, 11, 22)] == [
        "1st",
        "2nd",
        "3rd",
        "4th",
        "11th",
        "22nd",
    ]
    assert (counted(1, "word"), counted(2315, "guess")) == ("1 word", "2,315 guesses")
    assert listed(["siege", "sieve", "since"], 2) == "SIEGE, SIEVE and 1 more"
