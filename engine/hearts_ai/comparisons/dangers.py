"""Where a loss comes from, by the averages of two moves that were played out in the same deals."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from hearts_engine.advice import Figure
from hearts_engine.play.cards import DECK, HEARTS, QUEEN_OF_SPADES
from hearts_engine.play.seat_view import PassView, SeatView

if TYPE_CHECKING:
    from hearts_ai.hard.judging import Outlook

SMALLEST_LOSS, SMALLEST_CHANCE_LOST = 1.0, 0.05
"""In points, and in the chance of winning. Less may be real, but is not worth a learner's attention."""
MOON_GAP = 0.08
"""A change in the chance of a moon that a move can be said to be about."""
_TELLING_SHARE, _TELLING_LOSS = 0.4, SMALLEST_LOSS / 6
"""A danger explains nothing if it costs less than this share of the worst one, or than this many points."""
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
        self._points = {danger: cost * self._gap(danger) for danger, cost in costs.items()}
        self.points = sum(self._points.values())

    @property
    def dangers(self) -> list[Danger]:
        """Those that explain it, the worst first. The game leads if it loses more than the points would."""
        points = dict(self._points)
        for danger, least in _WORTH_A_WORD.items():
            if abs(self._gap(danger)) < least:
                points[danger] /= 4
            elif danger is Danger.OWN_MOON:
                points[danger] *= 3  # a moon that fails is also why the points are taken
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

    def figure(self, danger: Danger) -> Figure:
        """The game's, if the points alone would not make the move a mistake."""
        if self.points < SMALLEST_LOSS and Danger.GAME in self.dangers:
            danger = Danger.GAME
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
