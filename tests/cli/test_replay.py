import json

import pytest

from tests.cli.command import run
from topchrono import content
from topchrono.cli.commands.replay import replay
from topchrono.errors import UserError

WORDS = {"game": "chrono-mots", "players": 5, "letters": "STBRAEFG"}
FORFEITS = {"game": "time-no-time", "players": 3, "deck": ["tarzan", "sponge", "éternuer"]}


@pytest.fixture
def played(tmp_path, capsys):
    def play(record, moves=None):
        if isinstance(record, dict):
            record = json.dumps(record | ({"moves": moves.split(",")} if moves else {})).encode()
        (tmp_path / "games").write_bytes(record)
        replay(str(tmp_path / "games"))
        return [json.loads(line) for line in capsys.readouterr().out.split("\n")[:-1]]

    return play


def test_each_record_gets_one_line_of_json_in_utf_8():
    records = [
        WORDS | {"moves": ["start", "choose 3", "clue B", "choose 1", "found", "pass R"], "note": "ignored"},
        FORFEITS | {"moves": ["done", "start", "done", "done"]},
    ]
    status, lines, errors = run("replay", "-", data="\n".join(map(json.dumps, records)).encode())
    assert (status, errors) == (0, [])
    assert lines == [
        '{"phase": "playing", "score": 1, "won": false, "team": [0, 1], "pile": 4, '
        '"table": {"S": "fresh", "T": "fresh", "B": "used", "R": "flipped"}, "refused": [3]}',
        '{"phase": "playing", "turn": 2, "card": "éternuer", "tokens": [0, 1, 0], '
        '"losers": [], "winners": [], "refused": [0]}',
    ]


def test_a_finished_game_of_chrono_mots_has_no_team_and_no_table(played):
    assert played(WORDS | {"cards": 30}, "start,clue S" + ",found" * 30 + ",start") == [
        {"phase": "over", "score": 30, "won": True, "team": [], "pile": 4, "table": {}, "refused": [32]}
    ]


def test_time_no_time_has_no_card_between_rounds_and_no_turn_once_over(played):
    (ready,) = played(FORFEITS, "start,done,time")
    assert (ready["phase"], ready["turn"], ready["card"], ready["tokens"]) == ("ready", 1, None, [0, 2, 0])
    (over,) = played(FORFEITS | {"limit": 1}, "start,done")
    assert (over["turn"], over["card"], over["losers"], over["winners"]) == (None, None, [1], [0, 2])


@pytest.mark.parametrize("record", [WORDS, FORFEITS])
@pytest.mark.parametrize("move", ["", "dance", "start", "confirm", "clue", "clue ST", "choose 0", "choose 4"])
def test_a_move_that_cannot_be_made_is_listed_and_changes_nothing(played, record, move):
    assert played(record, f"start,{move}") == [played(record, "start")[0] | {"refused": [1]}]


@pytest.mark.parametrize(
    ("record", "moves", "expected"),
    [
        (WORDS | {"letters": "ST"}, "start,clue S", {"pile": 0, "table": {"S": "used", "T": "fresh"}}),
        (WORDS | {"letters": "ST"}, "start,pass S,pass T", {"phase": "over"}),
        (WORDS | {"letters": "SSSSQZ"}, "start,clue S,clue S,found,time", {"phase": "ready", "pile": 1}),
        (WORDS | {"cards": 0}, "start", {"phase": "over", "pile": 4}),
        (WORDS, "start,clue S" + ",found" * 81, {"score": 80, "refused": [82]}),
        (FORFEITS | {"deck": ["zoo"]}, "start,done,done", {"turn": 2, "card": "zoo"}),
        (FORFEITS | {"deck": []}, "start", {"phase": "ready", "refused": [0]}),
        (FORFEITS | {"deck": ["sponge"], "limit": "all"}, "start" + ",done" * 16, {"tokens": [6, 6, 5]}),
    ],
)
def test_piles_are_taken_as_given_of_any_size_or_mix(played, record, moves, expected):
    (result,) = played(record, moves)
    assert {key: result[key] for key in expected} == expected


def test_a_whole_number_may_be_written_with_a_point(played):
    assert played(WORDS | {"players": 5.0, "cards": 80.0}, "start") == played(WORDS, "start")


def test_the_seed_sets_the_shuffles_and_is_0_if_absent(played):
    record = FORFEITS | {"deck": ["in-the-mix", *map(str, range(50))]}
    cards = [played(record | {"seed": seed}, "start,done")[0]["card"] for seed in range(6)]
    assert len(set(cards)) > 3
    assert played(record, "start,done")[0]["card"] == cards[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", " \n\n"])
def test_a_file_is_read_however_it_was_saved(played, encoding, end):
    line = json.dumps(FORFEITS | {"deck": ["é\u2028"], "moves": ["start"]}, ensure_ascii=False) + end
    assert [result["card"] for result in played(line.encode(encoding) * 2)] == ["é\u2028"] * 2


@pytest.mark.parametrize(
    ("record", "field", "values"),
    [
        (WORDS, "game", [None, "chess", ["chrono-mots"]]),
        (WORDS, "players", [None, 1, 17, "4", 4.5, float("nan"), True]),
        (WORDS, "letters", [None, ["S"], "S T B R", "1234"]),
        (WORDS, "cards", [-1, 10**9, "80"]),
        (WORDS, "moves", ["start", [1], [["start"]]]),
        (FORFEITS, "deck", [None, "zoo", [""], [3]]),
        (FORFEITS, "limit", [0, 10, "3", [3]]),
        (FORFEITS, "seed", ["x", 1.5]),
    ],
)
def test_a_wrong_field_is_named_with_its_line_in_every_language(played, record, field, values):
    for value in values:
        with pytest.raises(UserError) as error:
            played(b"\n\n" + json.dumps(record | {field: value}).encode())
        assert error.value.values["line"] == 3
        assert all(
            field in content.text(lang, error.value.key, **error.value.values) for lang in content.languages()
        )


@pytest.mark.parametrize(
    "line", [b"{", b"[]", b"\xff\xd8\xff\xe0", b"[" * 100_000, b"9" * 10_000], ids=lambda line: repr(line[:4])
)
def test_a_line_that_is_no_record_is_refused(played, line):
    with pytest.raises(UserError, match="record-not-json"):
        played(line)


def test_a_bad_line_stops_the_command_after_the_results_before_it():
    status, lines, errors = run("replay", "-", data=json.dumps(WORDS).encode() + b"\nhello\n")
    assert (status, len(lines)) == (2, 1)
    assert errors == ["Line 2 is not a game record: each line must be one JSON object."]


@pytest.mark.parametrize("name", ["missing.jsonl", "."])
def test_a_file_that_cannot_be_read_is_named(tmp_path, name):
    status, lines, (message,) = run("replay", str(tmp_path / name))
    assert (status, lines) == (2, [])
    assert message.startswith(f"Cannot read {tmp_path / name}: ")
