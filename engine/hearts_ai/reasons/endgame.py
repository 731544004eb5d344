"""Reasons that come from the totals."""

from collections.abc import Iterator

from hearts_ai.reasons.play import Play
from hearts_ai.reasons.standings import Standings
from hearts_engine.advice import Reason
from hearts_engine.play.cards import QUEEN_OF_SPADES

_NEAR = 4
"""A seat this close to the target reaches it with one trick of hearts."""
_WELL_AHEAD = 13
"""A lead that it takes the queen to close."""


def reasons(play: Play) -> Iterator[Reason]:
    """When this deal may end the game."""
    if play.view.totals is None:
        return
    standings, me, card = Standings(play), play.view.seat, play.card
    target = play.view.rules.target_score
    endings = [standings.ending(other) for other in play.alternatives]
    match standings.ending(card):
        case (loser, winner) if winner == me and None in endings:
            yield Reason("END_GAME", seat=loser, number=target)
        case None:
            for loser, winner in filter(None, endings):
                if me not in (loser, winner):
                    yield Reason("KEEP_GAME_GOING", seat=loser, number=target)
    if (winner_after_moon := standings.beats_own_moon) is not None and _gives_up_the_moon(play):
        yield Reason("AVOID_LOSING_MOON", seat=winner_after_moon)
    rival = standings.rival
    if standings.may_end and rival is not None and play.sure_winner(card) == rival:
        is_close = abs(standings.now[rival] - standings.now[me]) <= play.scoring.most_points / 2
        if is_close and _gives_more(play) and play.sole_taker != rival:
            yield Reason("HIT_RIVAL", seat=rival)


def aiming(play: Play) -> Iterator[Reason]:
    """Whom to give points to, and whom not, in a trick that the seat is losing."""
    if play.view.totals is None or play.tops_the_trick(play.card):
        return
    standings, taker = Standings(play), play.trick.winner
    leader, losers = standings.leader, [card for card in play.alternatives if not play.tops_the_trick(card)]
    withheld = max(map(play.points, losers), default=0)
    if withheld > 0 >= play.points(play.card) and standings.must_spare(taker, withheld + _NEAR):
        yield Reason("SPARE_SEAT", seat=taker, number=play.view.rules.target_score)
    if leader is None or standings.now[play.view.seat] - standings.now[leader] < _WELL_AHEAD:
        return
    # Points are no blow to a seat that has them all, and may shoot the moon.
    if play.sure_winner(play.card) == leader != play.sole_taker and _gives_more(play):
        yield Reason("HIT_LEADER", seat=leader)
    if QUEEN_OF_SPADES in losers and taker != leader:
        yield Reason("SAVE_QUEEN_FOR_LEADER", seat=leader)


def _gives_more(play: Play) -> bool:
    points = play.points(play.card)
    return points > 0 and any(points > play.points(other) for other in play.alternatives)


def _gives_up_the_moon(play: Play) -> bool:
    """The seat is on its way to one, and the card offers a point to the others where another would not."""

    def offers_a_point(other: Play) -> bool:
        is_likely_to_lose = other.may_be_beaten(other.card) and other.height(other.card) <= 0.5
        return other.trick_has_penalties and (is_likely_to_lose or not other.could_win)

    return (
        play.sole_taker == play.view.seat
        and play.sole_taker_looks_like_a_shooter
        and offers_a_point(play)
        and not all(offers_a_point(Play(play.view, other)) for other in play.alternatives)
    )
