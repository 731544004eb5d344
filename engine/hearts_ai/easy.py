"""Easy: a beginner who knows to play low and to throw the queen away, but counts nothing and drifts off."""

from random import Random

from hearts_ai.ranks import QUEEN, highest, lowest
from hearts_ai.styles import leaning
from hearts_engine.game.players import Style
from hearts_engine.play.cards import DIAMONDS, HEARTS, NO_CARDS, Card, Cards
from hearts_engine.play.scoring import JACK_OF_DIAMONDS
from hearts_engine.play.seat_view import PassView, PlayView

_LAPSES = 0.25
"""How often attention wanders."""
_MUCH_THE_SAME = 3
_JACK_AND_CATCHERS = DIAMONDS.above(JACK_OF_DIAMONDS).adding([JACK_OF_DIAMONDS])


def pass_from(view: PassView, random: Random) -> tuple[Card, ...]:
    """Three of the highest cards, with no thought for suits."""
    values = view.rules.scoring.values
    spare = view.hand - _JACK_AND_CATCHERS if view.rules.jack_of_diamonds else view.hand
    high_cards = sorted(spare, key=lambda card: card.rank + values[card])[-5:]
    return tuple(sorted(random.sample(high_cards, 3)))


def play(view: PlayView, random: Random, style: Style) -> Card:
    legal, trick = view.legal, view.board.trick
    is_attentive = random.random() >= _LAPSES
    if view.rules.jack_of_diamonds:
        if is_attentive and (jack_takers := _taking_the_jack(view)):
            return highest(jack_takers)
        if JACK_OF_DIAMONDS not in view.board.played:
            legal = (legal - _JACK_AND_CATCHERS) or legal
    if trick.led is None:
        leads = (legal - QUEEN) or legal
        return _liked(view, style, leads, lowest(leads)) if is_attentive else random.choice(list(leads))
    if not legal & trick.led.cards:
        # Distracted, a beginner sheds a big card and forgets which ones cost points.
        return highest((legal & QUEEN) or (legal & HEARTS) or legal) if is_attentive else highest(legal)
    if is_attentive and (ducks := legal.below(trick.best)):
        return highest(ducks & QUEEN) if ducks & QUEEN else _liked(view, style, ducks, highest(ducks))
    follows = (legal - QUEEN) or legal
    return _liked(view, style, follows, lowest(follows)) if is_attentive else random.choice(list(follows))


def _liked(view: PlayView, style: Style, cards: Cards, usual: Card) -> Card:
    """To a beginner, cards within a few ranks of each other are much the same."""
    if style is Style.HOPS:
        return usual
    alike = [usual, *(card for card in cards if abs(card.rank - usual.rank) <= _MUCH_THE_SAME)]
    return max(alike, key=lambda card: leaning(style, view, Cards(card.bit)))


def _taking_the_jack(view: PlayView) -> Cards:
    """The cards that overtake in a trick with the jack of diamonds, or win one with it."""
    trick = view.board.trick
    if not trick.cards:
        return NO_CARDS
    takers = view.legal.above(trick.best) - QUEEN
    if JACK_OF_DIAMONDS in trick.cards:
        return takers
    return takers & Cards(JACK_OF_DIAMONDS.bit) if len(trick.cards) == 3 else NO_CARDS
