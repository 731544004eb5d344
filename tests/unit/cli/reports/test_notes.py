"""Who sat where, and which moves were made for them, as `hearts replay` shows it."""

import json

import pytest

from hearts_cli.reports.games.replayer import Replayer
from hearts_locales import Language
from tests.stories import MOON, ONE_SUIT_EACH

SEATS = [
    {"player_id": "ada-id", "name": "Ada\x1b[2J"},
    {"player_id": None, "name": "Hops"},
    {"player_id": "bo-id", "name": "[red]Bo"},
    {"player_id": "erased-id", "name": ""},
]
JUNK = [None, True, 7, -1, 1e99, "x", "\ud800", [], [None], [[]] * 4, {}, {"seat": {}}]


@pytest.fixture
def replayed(capsys):
    def replay(game, moved_for, *, as_json=False, at=None):
        deal = {"pass": "none", "hands": list(map(str, ONE_SUIT_EACH)), "plays": MOON, "moved_for": moved_for}
        record = {"format": "hearts-record/1", "rules": {"passing": False}, "deals": [deal], "game": game}
        assert Replayer(Language.ENGLISH, at, False, as_json).replay_file(json.dumps(record).encode())
        shown = capsys.readouterr().out
        return json.loads(shown) if as_json else " ".join(shown.split())

    return replay


def test_an_export_shows_who_sat_where_and_marks_the_moves_made_for_them(replayed):
    moves = [{"seat": 0, "play": 1, "by": "clock"}, {"seat": 2, "play": 7, "by": "stand-in"}]

    shown = replayed({"id": "game-id", "label": "final", "voided": True, "seats": SEATS}, moves)

    assert shown.startswith(
        'Game game-id Label: "final" Seat 0 Ada[2J ada-id Seat 1 Hops a bot Seat 2 [red]Bo bo-id '
        "Seat 3 Seat 3 erased-id The operator has voided this game"
    )
    assert "1 Ada[2J 2♣ (clock) Hops 2♦ [red]Bo 2♠ Seat 3 2♥" in shown
    assert "2 Ada[2J 3♣ Hops 3♦ [red]Bo 3♠ (stand-in) Seat 3 3♥" in shown


def test_only_marks_that_fit_a_move_are_given(replayed):
    fits = {"seat": 0, "play": 1, "by": "program"}
    moves = [fits, fits | {"seat": 1}, fits | {"play": 0}, fits | {"play": 5}, fits | {"play": 53}]

    assert replayed(None, moves, as_json=True, at=4)["deals"][0]["moved_for"] == [fits]


@pytest.mark.parametrize("junk", JUNK, ids=ascii)
def test_malformed_notes_stop_no_record_from_being_read(replayed, junk):
    move = {"seat": 0, "play": 1, "by": "clock"}
    games = [junk, {"seats": junk}, {"id": junk, "label": junk, "voided": junk, "seats": SEATS}]
    games.append({"seats": [{"player_id": junk, "name": junk}] * 4})
    for game, moves in zip(games, [junk, *([move | {key: junk}] for key in move)], strict=True):
        shown = replayed(game, moves)
        assert "shot the moon!" in shown
        assert "(clock)" not in shown
