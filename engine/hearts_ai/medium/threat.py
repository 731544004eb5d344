"""A moon that is in the air, and what each card does about it, very roughly in points."""

from typing import NamedTuple

from hearts_ai.endgame import own_moon_loses
from hearts_ai.medium.stakes import Stakes
from hearts_ai.medium.suspicion import suspect
from hearts_ai.ranks import stopping_power
from hearts_ai.reading import Reading
from hearts_engine.play.cards import Card, Suit
from hearts_engine.play.seats import Seat

_A_STOP = 9.0
"""What it is worth to stop a moon now. Another seat might have done it later."""
_A_STOPPER = 13.0
"""What it is worth to keep a card that is sure to win a trick from the shooter."""
_THE_LAST_HEART = 0.3
"""In stoppers. Any heart can end a moon, when it is thrown on a third seat's trick."""
_TOO_UNLIKELY = 0.05
_OWN_LOSING_MOON = 0.9


class Threat(NamedTuple):
    reading: Reading
    shooter: Seat
    size: float
    """The chance of the moon times its harm. Below zero if the seat's game needs it."""

    def cost(self, card: Card, wins: float, has_penalties: bool, to_come: float) -> float:
        """Of a card that has this chance of winning the trick, and would then draw these points."""
        if self.shooter == self.reading.view.seat:
            return self.size * _A_STOP * (wins + has_penalties * (wins - 0.5))
        stops = self._chance_of_missing(card) if has_penalties else wins * min(to_come, 1)
        return self.size * ((1 - stops) * _A_STOPPER * self._stoppers_spent(card) - _A_STOP * stops)

    def _chance_of_missing(self, card: Card) -> float:
        """That the shooter, who wins whatever it can, does not win this trick."""
        reading, trick = self.reading, self.reading.trick_after(card)
        if trick.winner == self.shooter:
            return 0.25 * reading.may_be_beaten(trick.best)
        if self.shooter not in reading.behind:
            return 1.0
        return max(0.45 ** len(reading.may_hold[self.shooter].above(trick.best)), 0.3)

    def _stoppers_spent(self, card: Card) -> float:
        reading = self.reading
        own, others = reading.view.hand & card.suit.cards, reading.outstanding & card.suit.cards
        spent = _THE_LAST_HEART / len(own) if card.suit is Suit.HEARTS else 0.0
        if reading.may_hold[self.shooter] & others:
            spent += stopping_power(own, others) - stopping_power(own.without(card), others)
        return spent


def threat_in(reading: Reading, stakes: Stakes | None) -> Threat | None:
    seat, hand = reading.view.seat, reading.view.hand
    if len(reading.takers) > 1 or not reading.cards_to_come & reading.penalty_cards:
        return None
    if reading.sole_taker != seat:
        shooter, chance = suspect(reading)
        if chance < _TOO_UNLIKELY:
            return None
        return Threat(reading, shooter, chance * (stakes.harm_of_a_moon(shooter) if stakes else 1))
    if own_moon_loses(reading):
        return Threat(reading, seat, _OWN_LOSING_MOON)
    if stakes and (harm := stakes.harm_of_a_moon(seat)) < 0:
        share_of_winners = sum(not reading.outstanding.above(card) for card in hand) / len(hand)
        return Threat(reading, seat, harm * share_of_winners**2)
    return None
