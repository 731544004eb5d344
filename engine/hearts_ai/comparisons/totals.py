"""Contrasts for a card that gives up a chance of winning the game by whom it gives points to."""

from collections.abc import Iterator
from functools import partial

from hearts_ai.comparisons.dangers import MOON_GAP
from hearts_ai.comparisons.move import Contrast, Move
from hearts_ai.reasons.standings import Standings
from hearts_engine.advice import MistakeKind
from hearts_engine.play.seats import Seat

_contrast = partial(Contrast, MistakeKind.IGNORED_TOTALS)
_NEAR = 8
"""A seat this close to the target may well reach it in the rest of the deal."""
_ONE_TRICK = 4
"""Of hearts."""


def contrasts(played: Move, better: Move) -> Iterator[Contrast]:
    if played.view.totals is None:
        return
    standings = Standings(played)
    yield from _ending(played, better, standings)
    yield from _moons(played, better, standings)
    if standings.beats_own_moon is None and better.outlook.own_moon >= played.outlook.own_moon + MOON_GAP:
        return  # the better card wants the points itself
    if played.trick.cards:
        yield from _aiming(played, better, standings)
    else:
        yield from _leading_to_the_target(played, better, standings)


def chances_missed(played: Move, better: Move) -> Iterator[Contrast]:
    """A lead that is less likely to bring points to a seat that should have them. This tells least."""
    if played.view.totals is None or not played.leads or not _may_have_points(better):
        return
    standings, me = Standings(played), played.view.seat
    seats = [] if standings.rival is None else [(standings.rival, "LEAD_SPARES_RIVAL")]
    if standings.now[me] == min(standings.now) < max(standings.now) and not played.view.rules.deals:
        seats.append((standings.now.index(max(standings.now)), "LEAD_DELAYS_THE_END"))
    for seat, code in seats:
        if _is_likelier_to_go_to(seat, better, played):
            yield _contrast(played.says(code, seat=seat), better.says("LEADS_TO_SEAT", seat=seat))


def _leading_to_the_target(played: Move, better: Move, standings: Standings) -> Iterator[Contrast]:
    if not _may_have_points(played):
        return
    for seat in sorted(played.behind, key=lambda seat: -standings.now[seat]):
        if standings.must_spare(seat, _ONE_TRICK) and _is_likelier_to_go_to(seat, played, better):
            code = "LEADS_TO_KEEP_TRICK" if better.may_win(seat) else "LEADS_PAST_SEAT"
            risk = played.says("LEADS_TO_TARGET", seat=seat, number=played.view.rules.target_score)
            yield _contrast(risk, better.says(code, seat=seat))


def _is_likelier_to_go_to(seat: Seat, lead: Move, other: Move) -> bool:
    return lead.may_win(seat) and (not other.may_win(seat) or other.wins_more_than(lead))


def _may_have_points(lead: Move) -> bool:
    return lead.trick_has_penalties or (
        not lead.trick_is_free and bool(lead.outstanding & lead.penalty_cards)
    )


def _ending(played: Move, better: Move, standings: Standings) -> Iterator[Contrast]:
    me, target = played.view.seat, played.view.rules.target_score
    match standings.ending(played.card), standings.ending(better.card):
        case (loser, winner), None if winner != me:
            if loser == me:
                risk = played.says("REACHES_TARGET", number=target)
            else:
                risk = played.says("ENDS_GAME_BEHIND", seat=loser, number=target)
            yield _contrast(risk, better.says("KEEPS_GAME_OPEN"))
        case None, (loser, winner) if winner == me:
            yield _contrast(
                played.says("LEAVES_GAME_OPEN"), better.says("ENDS_GAME_AHEAD", seat=loser, number=target)
            )


def _moons(played: Move, better: Move, standings: Standings) -> Iterator[Contrast]:
    winner, shooter = standings.beats_own_moon, played.sole_taker
    if winner is not None and played.outlook.own_moon >= better.outlook.own_moon + MOON_GAP:
        yield _contrast(played.says("SHOOTS_AND_LOSES", seat=winner), better.says("AVOIDS_OWN_MOON"))
    if (
        shooter is None
        or shooter == played.view.seat
        or standings.winner_after_moon(shooter) != played.view.seat
    ):
        return
    if better.outlook.other_moon >= played.outlook.other_moon + MOON_GAP:
        yield _contrast(played.says("STOPS_WINNING_MOON", seat=shooter), better.says("ALLOWS_WINNING_MOON"))


def _aiming(played: Move, better: Move, standings: Standings) -> Iterator[Contrast]:
    taker, rival, target = played.trick.winner, standings.rival, played.view.rules.target_score
    given, instead = _points_given(played), _points_given(better)
    if given > instead and standings.must_spare(taker, played.points(played.card) + _NEAR):
        yield _contrast(
            played.says("PUSHES_TO_TARGET", seat=taker, number=target), better.says("SPARES", seat=taker)
        )
    if instead > given and taker == rival:
        yield _contrast(played.says("SPARES_RIVAL", seat=taker), better.says("GIVES_MORE_TO", seat=taker))
    is_lowest = rival is not None and standings.now[played.view.seat] < standings.now[rival]
    ends_the_game = standings.now[taker] == max(standings.now) and not played.view.rules.deals
    if instead > given and is_lowest and ends_the_game:
        yield _contrast(played.says("DELAYS_THE_END", seat=taker), better.says("GIVES_MORE_TO", seat=taker))
    wastes_points = not played.tops_the_trick(played.card) and played.points(played.card) > 0
    if wastes_points and given > instead and rival not in (None, taker) and better.points(better.card) <= 0:
        yield _contrast(
            played.says("HITS_WRONG_SEAT", seat=taker), better.says("SAVES_FOR_RIVAL", seat=rival)
        )


def _points_given(move: Move) -> int:
    """To the seat that is winning the trick, if nobody later beats it."""
    return 0 if move.tops_the_trick(move.card) else move.trick_points_after(move.card)
