"""Easy: a beginner who knows to play low and to throw the queen away, but counts nothing and drifts off."""

from random import Random

from hearts_ai.ranks import QUEEN, highest, lowest
from hearts_engine.play.cards import HEARTS, Card
from hearts_engine.play.seat_view import PassView, PlayView

_LAPSES = 0.25
"""How often attention wanders."""


def pass_from(view: PassView, random: Random) -> tuple[Card, ...]:
    """Three of the highest cards, with no thought for suits."""
    values = view.rules.scoring.values
    high_cards = sorted(view.hand, key=lambda card: card.rank + values[card])[-5:]
    return tuple(sorted(random.sample(high_cards, 3)))


def play(view: PlayView, random: Random) -> Card:
    legal, trick = view.legal, view.board.trick
    is_attentive = random.random() >= _LAPSES
    if trick.led is None:
        leads = (legal - QUEEN) or legal
        return lowest(leads) if is_attentive else random.choice(list(leads))
    if not legal & trick.led.cards:
        # Distracted, a beginner sheds a big card and forgets which ones cost points.
        return highest((legal & QUEEN) or (legal & HEARTS) or legal) if is_attentive else highest(legal)
    if is_attentive and (ducks := legal.below(trick.best)):
        return highest((ducks & QUEEN) or ducks)
    follows = (legal - QUEEN) or legal
    return lowest(follows) if is_attentive else random.choice(list(follows))
