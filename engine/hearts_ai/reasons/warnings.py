"""What a learner must hear about a moon, whichever card is advised, and even if there is no choice."""

from hearts_ai.reasons.moons import AS_GOOD_AS_DONE, IN_REACH, Forecaster
from hearts_ai.reasons.play import Play
from hearts_ai.reasons.standings import Standings
from hearts_engine.advice import Reason
from hearts_engine.play.cards import Card
from hearts_engine.play.seats import Seat

_ABOUT_THE_SHOOTER = {"STOP_MOON", "SPLIT_POINTS", "STARVE_MOON", "KEEP_STOPPER", "MOON_UNSTOPPABLE"}
"""These reasons say themselves what the moon would cost, and what to do."""


def warning(play: Play, reason: Reason, forecast_after: Forecaster | None) -> Reason | None:
    shooter, has_shot = play.sole_taker, play.view.board.shooter is not None
    if shooter == play.view.seat:
        return Reason("MOON_SHOT_BY_YOU") if has_shot else None
    if shooter is None:
        return None
    if has_shot:
        return Reason("MOON_SHOT", seat=shooter)
    if reason.code != "MOON_UNSTOPPABLE" and all(_completes_it(play, shooter, card) for card in play.legal):
        return Reason("MOON_TOO_LATE", seat=shooter)
    if reason.code in _ABOUT_THE_SHOOTER:
        return Reason("MOON_POSSIBLE", seat=shooter)

    def chance_after(card: Card) -> float:
        return 0.0 if forecast_after is None else forecast_after((card,)).other_moon

    has_points = len(play.hand) == 1 or play.trick_has_penalties
    if has_points and not play.may_win(shooter):
        return None
    if not play.sole_taker_looks_like_a_shooter and chance_after(play.card) < IN_REACH:
        return None
    if play.view.totals is not None and Standings(play).winner_after_moon(shooter) == play.view.seat:
        code = "MOON_WINS_THE_GAME"
    elif all(chance_after(card) >= AS_GOOD_AS_DONE for card in play.legal):
        code = "MOON_LIKELY"
    elif has_points and play.sure_winner(play.card) is None:
        code = "MOON_THIS_TRICK"
    else:
        code = "MOON_THREAT" if _may_win_a_trick(play) else "MOON_UP_TO_OTHERS"
    return Reason(code, seat=shooter)


def _completes_it(play: Play, shooter: Seat, card: Card) -> bool:
    """The shooter must win this trick, and it has the last of the points."""
    taken = play.view.board.won[shooter].adding(play.trick_after(card).cards)
    return play.sure_winner(card) == shooter and (len(play.hand) == 1 or play.penalty_cards <= taken)


def _may_win_a_trick(play: Play) -> bool:
    return any(map(play.tops_the_trick, play.legal)) or any(map(play.outstanding.below, play.hand))
