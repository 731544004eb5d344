"""The moments of a deal at which a seat had a choice."""

from collections.abc import Iterator

from hearts_engine.cards import Card
from hearts_engine.deal import Deal
from hearts_engine.seats import BySeat, Seat
from hearts_engine.view import SeatView, view_of


def decisions(
    deal: Deal, seat: Seat, totals: BySeat[int] | None
) -> Iterator[tuple[SeatView, tuple[Card, ...]]]:
    """Each move in which the seat had a choice, with its view at that moment."""
    replay = Deal.start(deal.rules, deal.direction, deal.dealt)
    if deal.passes[seat]:
        yield view_of(replay, seat, totals), tuple(deal.passes[seat])
    if deal.board is None:
        return
    replay = replay._replace(passes=deal.passes).after_exchange()
    for player, card in deal.board.plays():
        if player == seat and len(replay.options(seat).legal) > 1:
            yield view_of(replay, seat, totals), (card,)
        replay = replay.after_play(player, card)
