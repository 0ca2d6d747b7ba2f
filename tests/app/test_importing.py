from clueful.app.importing import import_games
from clueful.journal.store import Journal


def test_pasted_text_cannot_name_a_file_unless_that_is_allowed():
    imported = import_games(Journal(), 'MINE 1/6\ndetails: {"list": "/words.txt"}\nGROUT: GGGGG')
    assert "uses a list file" in imported.with_list_files[0] and Journal().games() == []
