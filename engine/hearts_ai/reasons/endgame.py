"""Reasons that come from the totals, when this deal may end the game."""

from collections.abc import Iterator

from hearts_ai.reasons.play import Play
from hearts_engine.advice import Reason
from hearts_engine.play.cards import Card
from hearts_engine.play.seats import SEATS, BySeat, Seat, replacing


def reasons(play: Play) -> Iterator[Reason]:
    view, card = play.view, play.card
    if view.totals is None:
        return
    target, most_points = view.rules.target_score, play.scoring.most_points
    totals = tuple(total + taken for total, taken in zip(view.totals, view.board.taken, strict=True))
    if max(totals) < target:
        endings = {other: _ending(play, totals, other) for other in play.alternatives}
        match _ending(play, totals, card):
            case (loser, view.seat) if None in endings.values():
                yield Reason("END_GAME", seat=loser, number=target)
            case None:
                for loser, winner in filter(None, endings.values()):
                    if view.seat not in (loser, winner):
                        yield Reason("KEEP_GAME_GOING", seat=loser, number=target)
    rival = play.sure_winner(card)
    if max(view.totals) + most_points >= target and rival is not None and rival != view.seat:
        is_lowest = all(totals[rival] < totals[seat] for seat in SEATS if seat not in (rival, view.seat))
        is_close = abs(totals[rival] - totals[view.seat]) <= most_points / 2
        if (
            is_lowest
            and is_close
            and any(play.points(card) > play.points(other) for other in play.alternatives)
        ):
            yield Reason("HIT_RIVAL", seat=rival)


def _ending(play: Play, totals: BySeat[int], card: Card) -> tuple[Seat, Seat] | None:
    """Who reaches the target with this trick and who is then lowest, if the card settles that."""
    loser = play.sure_winner(card)
    if loser is None:
        return None
    shoots_the_moon = play.penalty_cards <= play.view.board.won[loser].adding(play.trick_after(card).cards)
    if shoots_the_moon:
        return None
    winner = play.view.rules.winner(
        replacing(totals, loser, totals[loser] + play.trick_points_after(card)), play.view.deals_played + 1
    )
    return None if winner is None else (loser, winner)
