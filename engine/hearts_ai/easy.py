"""Easy: a beginner who knows to play low and to throw the queen away, but counts nothing and drifts off."""

from random import Random

from hearts_ai.ranks import QUEEN, highest, lowest
from hearts_engine.play.cards import HEARTS, Card, Cards
from hearts_engine.play.seat_view import PlayView

_LAPSES = 0.25
"""How often attention wanders."""


def pass_from(hand: Cards, whim: Random) -> tuple[Card, ...]:
    """Three of the highest cards, with no thought for suits."""
    high_cards = sorted(hand, key=lambda card: card.rank + card.points)[-5:]
    return tuple(sorted(whim.sample(high_cards, 3)))


def play(view: PlayView, whim: Random) -> Card:
    legal, trick = view.legal, view.board.trick
    is_attentive = whim.random() >= _LAPSES
    if trick.led is None:
        leads = (legal - QUEEN) or legal
        return lowest(leads) if is_attentive else whim.choice(list(leads))
    if not legal & trick.led.cards:
        # Distracted, a beginner sheds a big card and forgets which ones cost points.
        return highest((legal & QUEEN) or (legal & HEARTS) or legal) if is_attentive else highest(legal)
    if is_attentive and (ducks := legal.below(trick.best)):
        return highest((ducks & QUEEN) or ducks)
    follows = (legal - QUEEN) or legal
    return lowest(follows) if is_attentive else whim.choice(list(follows))
