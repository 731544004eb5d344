"""Why a move is a good one, from what its seat knows.

Each module yields the reasons that hold, the most telling first. A reason holds only if it is true of the
position and sets the move apart from another that the seat could have made.
"""

from collections.abc import Iterator

from hearts_ai.reasons import discards, endgame, follows, jack, leads, moons, passes, warnings
from hearts_ai.reasons.play import Play
from hearts_engine.advice import CATCH_ALL, Advice, Reason
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.seat_view import PassView, SeatView


def advice_for(
    view: SeatView, cards: tuple[Card, ...], forecast_after: moons.Forecaster | None = None
) -> Advice:
    """Without `forecast_after`, only a moon that shows on the table is spoken of."""
    if isinstance(view, PassView):
        parts = tuple(
            part._replace(reason=moons.as_scored(part.reason, view.rules))
            for part in passes.parts(view, Cards.of(cards), moons.is_in_reach(cards, forecast_after))
        )
        return Advice(cards, parts[0].reason, parts)
    play = Play(view, *cards)
    reason = next(_for_a_card(play, forecast_after), Reason(CATCH_ALL))
    warning = warnings.warning(play, reason, forecast_after)
    return Advice(
        cards, moons.as_scored(reason, view.rules), warning=warning and moons.as_scored(warning, view.rules)
    )


def _for_a_card(play: Play, forecast_after: moons.Forecaster | None) -> Iterator[Reason]:
    yield from _when_nothing_is_at_stake(play)
    yield from moons.shooting(play, forecast_after)
    yield from endgame.reasons(play)
    yield from moons.stopping(play, forecast_after)
    yield from jack.reasons(play)
    if play.points(play.card) < 0:
        return  # the other reasons take a card that loses for a good thing
    yield from endgame.aiming(play)
    if play.trick.led is None:
        yield from leads.reasons(play)
    elif play.trick.led is play.card.suit:
        yield from follows.reasons(play)
    else:
        yield from discards.reasons(play)
    yield from jack.keeping(play)
    yield from moons.just_in_case(play, forecast_after)
    yield from _saving_a_low_card(play)
    yield from moons.keeping_a_stopper(play)


def _saving_a_low_card(play: Play) -> Iterator[Reason]:
    is_harmless = bool(play.trick.cards) and (not play.tops_the_trick(play.card) or play.trick_is_free)
    if (
        is_harmless
        and not play.is_lowest
        and play.height(low := min(play.alternatives.below(play.card))) < 0.5
    ):
        yield Reason("SAVE_LOW", card=low)


def _when_nothing_is_at_stake(play: Play) -> Iterator[Reason]:
    board, suit = play.view.board, play.card.suit
    if len(play.legal) == 1:
        if not board.played:
            yield Reason("OPENING_CLUB" if board.rules.any_club_opens else "OPENING_LEAD")
        if play.trick.led is suit and len(play.hand) > 1:
            yield Reason("ONLY_CARD_OF_SUIT", suit=suit)
        yield Reason("ONLY_CARD")
    if board.is_settled:
        yield Reason("NO_POINTS_LEFT")
    if not play.alternatives:
        yield Reason("EQUAL_CARDS", suit=suit)
