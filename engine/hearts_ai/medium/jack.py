"""The jack of diamonds, where it takes points off."""

from hearts_engine.play.cards import Cards
from hearts_engine.play.scoring import JACK_OF_DIAMONDS

_ON_TOP, _EACH_HIGHER, _EACH_GUARD_SHORT = 0.8, 0.75, 0.6
_EACH_CATCHER, _EACH_GUARD = 0.13, 0.03


def chance_of_the_jack(own: Cards, others: Cards) -> float:
    """Roughly the chance of taking it later with these diamonds, while the other seats hold those."""
    if JACK_OF_DIAMONDS in own:
        higher, guards = len(others.above(JACK_OF_DIAMONDS)), len(own) - 1
        return float(_ON_TOP * _EACH_HIGHER**higher * _EACH_GUARD_SHORT ** max(higher - guards, 0))
    if JACK_OF_DIAMONDS in others and (catchers := len(own.above(JACK_OF_DIAMONDS))):
        return _EACH_CATCHER * catchers + _EACH_GUARD * min(len(own) - catchers, 3)
    return 0.0
