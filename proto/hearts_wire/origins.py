"""Where a practice game came from, on the wire."""

from hearts.v1 import game_pb2
from hearts_engine.game.setup import Origin


def origin_message(origin: Origin | None) -> game_pb2.Origin | None:
    """Without its cards, which would tell a list's reader something of a daily that may be closed to them."""
    if origin is None:
        return None
    return game_pb2.Origin(
        game_id=origin.game_id,
        deal=origin.deal,
        trick=origin.trick,
        seat=origin.seat,
        points=origin.points,
        totals=origin.start.totals,
        deals_played=origin.start.deals_played,
    )
