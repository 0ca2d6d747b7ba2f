import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from clueful import Clue
from clueful.app import moves
from clueful.app.games import resume
from clueful.errors import JournalError, NoSuchGame, StaleGame
from clueful.journal import Journal, Origin, Playing, Settings, database, stored_history
from clueful.journal.database import VERSION

VERSION_1 = Path(__file__).parent / "data" / "version-1.sqlite3"
CLASSIC = Settings("classic")

# Prints each guess once it is saved, until it is killed or its games are played.
PLAYER = """
import sys
from clueful.journal import Journal, Playing, Settings
for _ in range(int(sys.argv[1])):
    game = Playing.start(Journal(), Settings("classic"), secret="grout")
    for word in ("ratio", "other", "court", "grout"):
        game.guess(word)
        print(game.saved.id, len(game.saved.rows), flush=True)
"""


def player(games):
    command = [sys.executable, "-c", PLAYER, str(games)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


@pytest.fixture
def old_journal(journal_from):
    return journal_from(VERSION_1)


def test_reading_creates_nothing(home):
    assert (stored_history().answers, Journal().games()) == ({}, [])
    assert not home.exists()


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_a_journal_that_is_a_link_to_no_file_yet_is_written_through_it(home, tmp_path, playing):
    home.mkdir()
    Journal().path.symlink_to(real := tmp_path / "elsewhere.sqlite3")
    game = playing("grout", "grout")
    assert Journal(real).games() == [game]


def test_the_history_loads_without_heavy_imports():
    code = "import sys, clueful.journal as j; j.stored_history(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "rich", "httpx"} & set(loaded)


def test_a_version_1_file_is_read(old_journal):
    games = old_journal.games()
    assert [(g.origin, g.number, g.daily, g.result, g.words, g.hints) for g in games] == [
        (Origin.PLAY, None, False, "2/6", ("ratio", "grout"), 1),
        (Origin.ASSIST, 700, True, "-/6*", ("crane",), 0),
        (Origin.IMPORT, 412, True, "2/6", (), 0),
    ]
    history = old_journal.history()
    assert (history.answers, history.added) == ({5: "grout"}, {"kefir"})
    assert old_journal.path.read_bytes() == VERSION_1.read_bytes()
    assisted = resume(old_journal, 2)
    moves.set_rows(assisted, [*assisted.saved.clues, Clue.of("align", "ggggg")])
    assert old_journal.last_game().answer == "align"


def test_a_journal_is_read_where_nothing_may_be_written(old_journal, home):
    code = (
        "import os, clueful.journal as j\n"
        "j.stored_history()  # imports all it needs, while that is within reach\n"
        "os.chdir(os.environ['CLUEFUL_HOME'])\n"
        "if os.geteuid() == 0:\n"
        "    os.chroot('.'); os.environ['CLUEFUL_HOME'] = '/'; os.setuid(65534)\n"
        "print(j.stored_history().answers)\n"
        "j.Journal().add_words(['capon'])"
    )
    if os.name != "posix":
        pytest.skip("needs POSIX permissions")
    old_journal.path.chmod(0o444)
    home.chmod(0o555)
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    home.chmod(0o755)
    assert done.stdout == "{5: 'grout'}\n"
    assert "Cannot save to the journal" in done.stderr


def sql(path, statement):
    with closing(sqlite3.connect(path)) as file, file:
        file.execute(statement)


def overwrite(path, start, data):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("my notes\n" * 500), "is damaged"),
        (lambda path: path.write_text("\n"), "is damaged"),
        (lambda path: os.truncate(path, 9000), "is damaged"),
        (lambda path: overwrite(path, 4096, b"\xff" * 600), "is damaged"),
        (lambda path: sql(path, "PRAGMA application_id = 7"), "not a clueful journal"),
        (lambda path: sql(path, f"PRAGMA user_version = {VERSION + 1}"), "newer version"),
    ],
)
@pytest.mark.parametrize(
    "command",
    [("stats",), ("export",), ("play", "--list", "classic"), ("history", "add", "capon")],
)
def test_a_damaged_or_newer_file_is_named_and_untouched(old_journal, run, spoil, cause, command):
    spoil(old_journal.path)
    before = old_journal.path.read_bytes()
    message = run(*command, input="crane\n", status=2).stderr
    assert cause in message and str(old_journal.path) in message
    assert old_journal.path.read_bytes() == before
    assert list(old_journal.path.parent.iterdir()) == [old_journal.path]


def test_any_changed_byte_gives_games_or_a_clear_error(old_journal):
    data, draw = VERSION_1.read_bytes(), random.Random(1)
    refused = 0
    for place in draw.sample([place for place, byte in enumerate(data) if byte], 400):
        old_journal.path.write_bytes(
            data[:place] + bytes([draw.randrange(256)]) + data[place + 1 :]
        )
        try:
            old_journal.history()
            assert all(game.share() for game in old_journal.games())
        except JournalError:
            refused += 1
    assert refused > 100


def test_a_kill_at_any_moment_loses_no_saved_guess():
    draw, promised = random.Random(2), {}
    for _ in range(8):
        with player(10_000) as process:
            lines = [process.stdout.readline()]
            time.sleep(draw.random() / 20)
            process.kill()
            lines += process.stdout.readlines()
        promised.update(map(int, line.split()) for line in lines if line.endswith("\n"))
        held = {game.id: len(game.rows) for game in Journal().games()}
        assert promised and all(held[id] >= rows for id, rows in promised.items())


def test_a_write_cut_off_halfway_is_rolled_back_by_a_reader(old_journal):
    code = (
        "import os, clueful.journal as j, clueful.journal.database as d\n"
        "with d.transaction(j.Journal().path, write=True) as file:\n"
        "    file.execute('DELETE FROM games')\n"
        "    file.execute('INSERT INTO added_words VALUES (?)', ['x' * 5_000_000])\n"
        "    os._exit(9)"
    )
    subprocess.run([sys.executable, "-c", code])
    assert old_journal.path.read_bytes() != VERSION_1.read_bytes()
    assert len(old_journal.games()) == 3


def test_programs_at_once_lose_nothing():
    for process in [player(10) for _ in range(3)]:
        process.communicate()
        assert process.returncode == 0
    assert [game.score for game in Journal().games()] == [4] * 30


def test_a_full_disk_refuses_the_guess_and_keeps_the_rest():
    resource = pytest.importorskip("resource")
    game = Playing.start(Journal(), CLASSIC, secret="grout")
    game.guess("ratio")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, before[1]))
    try:
        with pytest.raises(JournalError, match="Cannot save to the journal"):
            game.guess("other")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert Journal().game(1).words == game.saved.words == ("ratio",)
    game.guess("court")
    assert Journal().game(1).words == ("ratio", "court")


def test_a_stale_writer_is_told_and_overwrites_nothing():
    first = Playing.start(Journal(), CLASSIC, secret="grout")
    first.guess("ratio")
    second = resume(Journal(), first.saved.id)
    second.count_hint()
    first.guess("other")
    with pytest.raises(StaleGame):
        second.guess("court")
    second.reload()
    second.guess("court")
    assert (second.saved.words, second.saved.hints) == (("ratio", "other", "court"), 1)


@pytest.mark.parametrize("id", [0, -1, 5, 10**30])
def test_a_missing_game_is_named(id):
    with pytest.raises(NoSuchGame, match=f"no game {id}"):
        Journal().game(id)


def test_the_address_of_a_network_share_has_no_host_for_sqlite_to_refuse():
    share = database._address(PureWindowsPath(r"\\host\share\my games\journal.sqlite3"))
    assert share == "file:////host/share/my%20games/journal.sqlite3?mode=rw"
    assert database._address(PureWindowsPath(r"C:\a.db")) == "file:///C:/a.db?mode=rw"
