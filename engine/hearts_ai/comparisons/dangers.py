"""Where a loss comes from, by the averages of two moves that were played out in the same deals."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from hearts_ai.reasons.moons import beats_own_moon
from hearts_engine.advice import Figure
from hearts_engine.play.cards import DECK, HEARTS, NO_CARDS, QUEEN_OF_SPADES
from hearts_engine.play.seat_view import PassView, SeatView

if TYPE_CHECKING:
    from hearts_ai.hard.judging import Outlook

SMALLEST_LOSS, SMALLEST_CHANCE_LOST = 1.0, 0.05
"""In points, and in the chance of winning. Less may be real, but is not worth a learner's attention."""
MOON_GAP = 0.08
"""A change in the chance of a moon that a move can be said to be about."""
_TELLING_SHARE, _TELLING_LOSS = 0.4, SMALLEST_LOSS / 6
"""A danger explains nothing if it costs less than this share of the worst one, or than this many points."""
_QUOTED_SHARE = 0.5
"""A figure that accounts for less of the loss than this is not quoted."""
_CHANCE_A_POINT = 0.03
"""Until the end of a game is near, a point costs less of the chance of winning than this."""


class Danger(StrEnum):
    """Each value is the code of the figure that measures it."""

    QUEEN = "QUEEN_CHANCE"
    HEARTS = "HEARTS_TAKEN"
    JACK = "JACK_CHANCE"
    OWN_MOON = "OWN_MOON_CHANCE"
    OTHER_MOON = "OTHER_MOON_CHANCE"
    GAME = "WINNING_CHANCE"


_WORTH_A_WORD = {Danger.OWN_MOON: MOON_GAP, Danger.OTHER_MOON: 0.05, Danger.JACK: 0.05}
"""A smaller change in these chances is the last thing to speak of."""


class Loss:
    def __init__(self, view: SeatView, played: Outlook, better: Outlook) -> None:
        self._played, self._better = played, better
        self._to_take = DECK if isinstance(view, PassView) else DECK - view.board.in_tricks
        scoring = view.rules.scoring
        taken = scoring.value(scoring.penalty_cards - self._to_take)
        costs = {Danger.QUEEN: 13, Danger.HEARTS: 1, Danger.JACK: -10}
        costs |= {Danger.OWN_MOON: -13 - taken, Danger.OTHER_MOON: 13}
        self.beats_own_moon = beats_own_moon(view)
        if self.beats_own_moon is not None:  # such a moon is worth nothing, and does not excuse its cards
            costs[Danger.OWN_MOON], self._to_take = 0, NO_CARDS
        self._points = {danger: cost * self._gap(danger) for danger, cost in costs.items()}
        self.points = sum(self._points.values())

    @property
    def is_a_losing_moon(self) -> bool:
        """All that the move gives up is a moon that would lose the game, and what comes with that."""
        given_up, penalties = (
            -self._gap(Danger.OWN_MOON),
            self._points[Danger.QUEEN] + self._points[Danger.HEARTS],
        )
        return (
            self.beats_own_moon is not None
            and given_up > 0
            and (penalties if given_up >= MOON_GAP else self.points) < SMALLEST_LOSS
            and -self._gap(Danger.GAME) < SMALLEST_CHANCE_LOST
        )

    @property
    def dangers(self) -> list[Danger]:
        """Those that explain it, the worst first. The game leads if it loses more than the points would."""
        points = dict(self._points)
        for danger, least in _WORTH_A_WORD.items():
            if abs(self._gap(danger)) < least:
                points[danger] /= 4
            elif danger is Danger.OWN_MOON:
                points[danger] *= 3  # a moon that fails is also why the points are taken
        if self.beats_own_moon is not None:
            del points[Danger.OWN_MOON]
        worst, *others = sorted(points, key=lambda danger: -points[danger])
        least = max(_TELLING_SHARE * points[worst], _TELLING_LOSS)
        dangers = [danger for danger in (worst, *others) if points[danger] >= least]
        if -self._gap(Danger.GAME) >= max(SMALLEST_CHANCE_LOST, _CHANCE_A_POINT * self.points):
            return [Danger.GAME, *dangers]
        return dangers or [worst]

    def is_met_now(self, danger: Danger) -> bool:
        """Whether a good part of the queen's or the hearts' cost comes in the trick now in play."""
        played, better = self._played, self._better
        if danger is Danger.QUEEN:
            now = 13 * (played.queen_now - better.queen_now)
        else:
            now = played.hearts_now - better.hearts_now
        return now >= min(_TELLING_SHARE * self._points[danger], SMALLEST_LOSS)

    def figure(self, danger: Danger) -> Figure | None:
        """The danger's if that accounts for the loss, and otherwise the game's, if that is at stake."""
        share = _QUOTED_SHARE / 2 if danger is Danger.OWN_MOON else _QUOTED_SHARE
        is_enough = self._points.get(danger, 0) >= share * max(self.points, SMALLEST_LOSS)
        if Danger.GAME in self.dangers and (self.points < SMALLEST_LOSS or not is_enough):
            danger = Danger.GAME
        elif not is_enough:
            return None
        return Figure(danger.value, self._measure(danger, self._played), self._measure(danger, self._better))

    def _gap(self, danger: Danger) -> float:
        return self._measure(danger, self._played) - self._measure(danger, self._better)

    def _measure(self, danger: Danger, outlook: Outlook) -> float:
        """The queen and the hearts of the seat's own moon cost it nothing, and are left out."""
        match danger:
            case Danger.QUEEN:
                return max(outlook.queen - outlook.own_moon * (QUEEN_OF_SPADES in self._to_take), 0)
            case Danger.HEARTS:
                return max(outlook.hearts - outlook.own_moon * len(HEARTS & self._to_take), 0)
            case Danger.JACK:
                return outlook.jack
            case Danger.OWN_MOON:
                return outlook.own_moon
            case Danger.OTHER_MOON:
                return outlook.other_moon
            case Danger.GAME:
                return outlook.win or 0
