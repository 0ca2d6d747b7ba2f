"""Only the player's own games are stored."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clueful.app.importing import import_games
from clueful.errors import SeveralPlayers, TwoResults
from clueful.journal.reading import read_games


def share(number, misses=1):
    return f"Wordle {number:,} {misses + 1}/6\n\n" + "⬛🟨⬛⬛⬛\n" * misses + "🟩🟩🟩🟩🟩\n"


def numbers(journal):
    return [game.number for game in journal.games()]


#: How programs, and people, put a name before a result.
FORMS = [
    "[25/05, 07:42] {}: ",
    "[5/25, 7:42 AM] {}: ",
    "[07:42, 25/05] {}: ",
    "[25/5 7:42 p. m.] {}: ",
    "25/05/2026, 7:42 in the morning - {}: ",
    "25.05.26, 7:42 nachm. - {}: ",
    "2026/5/25 下午7:42 - {}: ",
    "[2026/5/25 午後7:42:10] {}: ",
    "25.05.2026 ÖS 7:42 - {}: ",
    "٢٥/٥/٢٠٢٦، ٧:٤٢ م - {}: ",
    "25/05/2026, 07:42 - {}: Tough one: really\nand so on\n",
    "May 25, 2026  7:42:10 AM (Read by you after 3 minutes)\n{}\n",
    "2026-05-25 07:42:10\n{}\n",
    "07:42\t{}\t",
    "[{}] [오전 7:42] ",
    "2026. 5. 25. 오전 7:42, {} : ",
    "{}: ",
    "{}:\n",
    "{} 🌸: ",
    "{}'s result:\n",
    "07:42 - {}: ",
    "2026-05-25 7:42 ص {}: ",
    "**{}**: ",
    "{} - ",
    "{}\n",
    "{}\n\n",
    "{}: phew, that was close\n",
    "{} sent\n",
    "{}\nargh\n",
    "{}\nMay 25, 2026 7:42 am\n",
    "{} 7:42 AM\n",
    "{} (25/05): ",
    "7h42 | {} > ",
    "{} @handle · 2h\n",
    "u/{} • 2h ago\n",
    "From: {}\nSubject: today\n\n",
]


@pytest.mark.parametrize("form", FORMS)
def test_nothing_is_stored_until_one_is_picked(journal, form):
    names = ["Ada", "Bram", "Ada"]
    text = "".join(form.format(name) + share(1200 + n) for n, name in enumerate(names))
    with pytest.raises(SeveralPlayers) as refusal:
        import_games(journal, text)
    assert (refusal.value.senders, numbers(journal)) == (["Ada", "Bram"], [])
    import_games(journal, text, player="ada")
    assert numbers(journal) == [1200, 1202]


@given(
    st.sampled_from(FORMS), st.lists(st.sampled_from(["Ada", "Bram", "Zoë", "Иван"]), max_size=6)
)
def test_each_result_has_its_own_sender(form, names):
    text = "".join(form.format(name) + share(n) + "\n" * (n % 2) for n, name in enumerate(names))
    assert [found.sender for found in read_games(text).found] == names


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([{"creator": {"name": n}, "text": share(i)} for i, n in enumerate("AB")]),
        json.dumps([{"senderName": n, "text": share(i)} for i, n in enumerate("AB")]),
        json.dumps([{"is_from_me": i, "handle": "B", "text": share(i)} for i in (0, 1)]),
        f'Date,Sender Name,Text\n1,A,"{share(1)}"\n2,B,"{share(2)}"\n',
        "name,number,answer,guesses\nA,1,grout,grout\nB,2,trout,trout\n",
        "<html>" + "".join(f"<h2>{n}</h2><p>{share(i)}</p>" for i, n in enumerate(["Ada", "Bram"])),
        "Ada 1 1/6\nGROUT: GGGGG\n-----\nBram 2 1/6\nTROUT: GGGGG",
        f"{share(1)}Bram: {share(2)}",
        f"ada\n{share(1)}bram\n{share(2)}",
        f"Mark\n{share(1)}Grace\n{share(2)}Mark\n{share(3)}",
        f"25/05/2026, 07:42 - Ada: {share(1)}Bram: {share(2)}",
        f"25/05/2026, 07:42 - Ada: {share(1)}26/05/2026, 07:42 - +44 7700 900123: {share(2)}",
    ],
)
def test_other_signs_of_several_people(journal, text):
    with pytest.raises(SeveralPlayers):
        import_games(journal, text)
    assert numbers(journal) == []
    assert import_games(journal, text, all_mine=True).merged.added >= 2


@pytest.mark.parametrize(
    "leads",
    [
        ("Monday: ", "Tuesday: "),
        ("Monday\n", "Tuesday\n"),
        ("May 25, 2026\n", "26 May\n"),
        ("2026-05-25: ", "2026-05-26 - "),
        ("My Wordle results\n", "Tough one today\n"),
        ("Phew\n", "Lucky!\n"),
        ("Archive May 20, 2023\n", "\nWordleBot\nSkill 88/99\nLuck 52/99\n\n"),
        ("ada: ", "Ada: "),
        ("Day 1: ", "Today: "),
    ],
)
def test_a_players_own_notes_are_no_names(journal, leads):
    import_games(journal, "".join(lead + share(n) for n, lead in enumerate(leads)))
    assert numbers(journal) == [0, 1]


def test_real_pastes_in_one_file_have_no_sender(outside):
    lines = (outside / "human" / "shares.jsonl").read_text("utf-8").splitlines()
    text = "\n\n".join(json.loads(line)["text"] for line in lines)
    assert {found.sender for found in read_games(text).found} == {None}


def test_two_results_for_one_puzzle_store_nothing_in_any_form(journal):
    with pytest.raises(TwoResults, match="line 10: Puzzle 2 has another result at line 6"):
        import_games(journal, f"{share(1)}?! 17 ~\n{share(2)}{share(2, misses=2)}")
    assert numbers(journal) == []


@pytest.mark.parametrize(
    "text",
    [
        "[5/25/2026 7:42 AM] Ada\n{own}\n[5/25/2026 7:43 AM] Ada\n\n{{Forwarded Message}}\n{other}",
        "Ada, [25.05.2026 07:42]\n{own}\nAda, [25.05.2026 07:43]\n[Forwarded from Bram]\n{other}",
        "25/05/2026, 07:42 - Ada: {own}25/05/2026, 07:42 - Ada: [Forwarded] {other}",
        "{own}\n---------- Forwarded message ---------\nFrom: Bram\n\n{other}",
    ],
)
def test_a_forwarded_result_is_skipped(journal, text):
    done = import_games(journal, text.format(own=share(1), other=share(2)))
    assert numbers(journal) == [1] and "forwarded" in done.reading.notes[0]


def test_a_slack_export_has_a_file_for_each_day_and_one_name_for_each_user(run, journal, tmp_path):
    files = {
        "users.json": [{"id": "U1", "name": "ada", "real_name": "Ada"}],
        "channels.json": [{"id": "C1", "name": "wordle", "topic": {"value": ""}}],
        "wordle/2024-10-01.json": [{"user": "U1", "text": share(1200)}],
        "wordle/2024-10-02.json": [
            {"user": "U2", "user_profile": {"real_name": "Bram"}, "text": share(1201)},
            {"user": "U1", "text": "look", "attachments": [{"text": share(1201)}]},
        ],
        "wordle/2024-10-03.json": [{"user": "U2", "text": share(1202)}],
    }
    paths = [tmp_path / "export" / name for name in files]
    for path, document in zip(paths, files.values(), strict=True):
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(document))
    assert '"Bram", "Ada", so' in run("import", *paths, status=2).stderr
    run("import", tmp_path / "export", "--player", "Bram")
    assert numbers(journal) == [1201, 1202]
