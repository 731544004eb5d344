"""Which deal of which tournament a game is, on the wire."""

from hearts.v1 import game_pb2
from hearts_engine.game.setup import Duplicate, TournamentKind
from hearts_wire.times import timestamp


def tournament_deal_message(duplicate: Duplicate | None) -> game_pb2.TournamentDeal | None:
    """The API names a daily by its date instead."""
    if duplicate is None or duplicate.is_daily:
        return None
    return game_pb2.TournamentDeal(
        tournament_id=duplicate.tournament_id,
        deal=duplicate.deal,
        deal_count=duplicate.deal_count,
        close_time=timestamp(duplicate.cutoff),
        weekly=duplicate.kind is TournamentKind.WEEKLY,
        practice=duplicate.practice,
    )
