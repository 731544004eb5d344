import time

from hearts.v1.game_pb2 import PHASE_PLAYING
from hearts_bench.server import Guest
from hearts_bench.table import Table


class Moves(list):
    """In place of a session, it notes the turn of each move."""

    def watch(self, *_):
        pass

    def move(self, _seat, _token, _request_id, _game_id, turn, _cards):
        self.append(turn)


def test_a_move_that_falls_due_behind_a_slow_one_waits_for_it_and_counts_from_when_it_was_due():
    table, sent = Table("game", [Guest("player", "token")] * 4), Moves()
    for seat in table.seats:
        seat.watch(sent)
    table.seats[0].on_turn(PHASE_PLAYING, 0, ["2C"])

    def tell(seats, turn):
        for number in seats:
            table.seats[number].on_update(turn, turn - 1, "2C")
            table.seats[number].on_turn(PHASE_PLAYING, turn, ["3C"] if number == turn else [])

    table.owe_a_move(time.perf_counter() - 2000)
    table.owe_a_move(time.perf_counter() - 1000)
    tell([0, 1, 2], turn=1)
    assert (sent, table.latencies) == ([0], [])

    tell([3], turn=1)
    tell([0, 1, 2, 3], turn=2)
    assert (sent, [round(seconds, -3) for seconds in table.latencies]) == ([0, 1], [2000, 1000])
