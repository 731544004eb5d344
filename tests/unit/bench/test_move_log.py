from dataclasses import replace

import pytest

from hearts.v1.game_pb2 import OpenDeal
from hearts_bench.move_log import MoveLog
from hearts_locales import Language

STORED = [
    OpenDeal(
        passes=[{"cards": ["QS", "2H", "AH"]}, {"cards": ["3D", "4D", "5D"]}, {}, {}],
        tricks=[{"leader": 3, "cards": ["2C", "9C", "KC"]}],
    )
]
HONEST = MoveLog(0, ["2H AH QS", "9C"], answers=2, plays_seen=bytearray(b"2C9CKC"), passes_seen=2)


def test_a_seat_that_sent_and_saw_what_is_stored_has_no_fault():
    assert list(HONEST.faults(STORED)) == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"sent": ["2H AH QS", "9C", "7D"], "answers": 3}, "its stored moves are not those that it sent"),
        ({"sent": ["2H AH QS", "KC"]}, "its stored moves are not those that it sent"),
        ({"answers": 1}, "it sent 2 moves and got 1 answers"),
        ({"plays_seen": bytearray(b"2C9C")}, "it was not told of the moves that are stored"),
        ({"passes_seen": 1}, "it was not told of the moves that are stored"),
        ({"out_of_order": 1}, "its updates were not numbered in order"),
    ],
)
def test_whatever_was_lost_is_named(change, fault):
    assert [each.say(Language.ENGLISH) for each in replace(HONEST, **change).faults(STORED)] == [fault]
