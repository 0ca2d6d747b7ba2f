from clueful.text.quoting import quoted


def test_control_characters_are_spelled_out():
    assert quoted("é\x1b[2J\x07\u202e") == '"é\\x1b[2J\\x07\\u202e"'
