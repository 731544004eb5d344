"""A sparring partner that goes for the moon on every deal, whatever it holds."""

from hearts_ai.bots import choose
from hearts_ai.ranks import highest, lowest, runs
from hearts_engine.game.players import Level
from hearts_engine.play.cards import HEARTS, Card, Cards
from hearts_engine.play.seat_view import PassView, PlayView, SeatView
from hearts_engine.play.seats import SEATS

_KING = 13
_EARLY_TRICKS = 4
_EVERYONE_FOLLOWS = 7
"""With this many of a suit in other hands, a trick of it seldom has a point thrown on it."""


def hunt(view: SeatView, seed: int) -> tuple[Card, ...]:
    """Once another seat has taken a point, it plays as Medium does."""
    if isinstance(view, PassView):
        # A heart that loses a trick ends the moon, so those go first.
        losers_first = sorted(
            view.hand, key=lambda card: (card not in HEARTS or card.rank >= _KING, card.rank)
        )
        return tuple(losers_first[:3])
    penalties, won = view.rules.scoring.penalty_cards, view.board.won
    if penalties <= view.board.in_tricks or any(won[seat] & penalties for seat in SEATS if seat != view.seat):
        return choose(view, Level.MEDIUM, seed).cards
    return (_follow(view) if view.board.trick.cards else _lead(view),)


def _lead(view: PlayView) -> Card:
    """It loses its losers while that is free, and then runs its winners, hearts first."""
    winners = Cards.of(card for card in view.legal if not view.outstanding.above(card))
    losers = [
        card
        for card in view.legal - winners - view.rules.scoring.penalty_cards
        if not _suit_runs(view, card) and _left(view, card) >= _EVERYONE_FOLLOWS
    ]
    if losers and len(view.board.tricks) < _EARLY_TRICKS:
        return max(losers, key=lambda card: (_left(view, card), -card.rank))
    if winners:
        return highest((winners & HEARTS) or winners)
    return max(_harmless(view), key=lambda card: (_left(view, card), card.rank))


def _follow(view: PlayView) -> Card:
    trick = view.board.trick
    if not (takers := view.legal.above(trick.best)):
        return min(_harmless(view), key=lambda card: (_suit_runs(view, card), card.rank))
    is_last = len(trick.cards) == 3
    stays_clean = is_last or _left(view, trick.best) >= _EVERYONE_FOLLOWS - 1
    is_clean = not Cards.of(trick.cards) & view.rules.scoring.penalty_cards
    if is_clean and stays_clean and not _suit_runs(view, trick.best):
        return lowest(_harmless(view))
    return lowest(takers) if is_last else highest(takers)


def _harmless(view: PlayView) -> Cards:
    return (view.legal - view.rules.scoring.penalty_cards) or view.legal


def _left(view: PlayView, card: Card) -> int:
    """How many of the card's suit the other seats hold."""
    return len(view.outstanding & card.suit.cards)


def _suit_runs(view: PlayView, card: Card) -> bool:
    return runs(view.hand & card.suit.cards, view.outstanding & card.suit.cards)
