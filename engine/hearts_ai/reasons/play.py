"""A card about to be played, beside the cards that it was preferred to."""

from hearts_ai.odds import height
from hearts_ai.reading import Reading
from hearts_engine.play.cards import DECK, DIAMONDS, QUEEN_OF_SPADES, Card, Cards, Suit
from hearts_engine.play.scoring import JACK_OF_DIAMONDS
from hearts_engine.play.seat_view import PlayView
from hearts_engine.play.seats import SEATS, Seat

JACK = Cards(JACK_OF_DIAMONDS.bit)
JACK_CATCHERS = DIAMONDS.above(JACK_OF_DIAMONDS)


class Play(Reading):
    def __init__(self, view: PlayView, card: Card) -> None:
        super().__init__(view)
        self.card = card
        self.hand = view.hand
        self.kept = view.hand.without(card)
        self.alternatives = Cards.of(other for other in self.legal if not self._is_as_good(other))
        """The legal cards that would make a difference."""

    def _is_as_good(self, other: Card) -> bool:
        low, high = sorted((self.card, other))
        live = self.outstanding | Cards.of([self.trick.best] if self.trick.cards else [])
        is_alike = low.suit is high.suit and self.points(low) == self.points(high)
        return is_alike and not live.above(low).below(high)

    @property
    def is_highest(self) -> bool:
        """Of its suit in the hand. The queen is a case apart."""
        return not self.alternatives.without(QUEEN_OF_SPADES).above(self.card)

    @property
    def is_lowest(self) -> bool:
        return not self.alternatives.below(self.card)

    @property
    def keeps_the_queen(self) -> bool:
        return QUEEN_OF_SPADES in self.kept

    @property
    def queen_may_fall(self) -> bool:
        """A seat that has yet to play may hold her."""
        return any(QUEEN_OF_SPADES in self.may_hold[seat] for seat in self.behind)

    @property
    def queen_holder(self) -> Seat | None:
        """The seat that she was passed to, while it still has her."""
        view = self.view
        return (
            view.direction.receiver(view.seat)
            if self.queen_is_out and QUEEN_OF_SPADES in view.given
            else None
        )

    @property
    def jack_is_live(self) -> bool:
        """It takes points off at this table, and nobody has won it yet."""
        return self.view.rules.jack_of_diamonds and JACK_OF_DIAMONDS not in self.view.board.in_tricks

    @property
    def jack_may_fall(self) -> bool:
        return self.jack_is_live and any(JACK_OF_DIAMONDS in self.may_hold[seat] for seat in self.behind)

    @property
    def trick_has_penalties(self) -> bool:
        """With the card in it."""
        return any(card in self.penalty_cards for card in (*self.trick.cards, self.card))

    @property
    def could_win(self) -> bool:
        """The card tops the trick, and no later seat is bound to beat it."""
        if not self.tops_the_trick(self.card):
            return False
        behind, others = Cards(), Cards()
        for seat in SEATS:
            if seat in self.behind:
                behind |= self.may_hold[seat]
            else:
                others |= self.may_hold[seat]
        return bool(behind.below(self.card)) or not (behind - others).above(self.card)

    @property
    def trick_is_free(self) -> bool:
        """It is the first, and points are barred from it."""
        board = self.view.board
        return not board.tricks and not board.rules.points_on_first_trick and self.trick_points <= 0

    @property
    def exit_card(self) -> Card | None:
        """The alternative likeliest to lose a trick, if it is at least as likely to lose as to win."""
        card = min(self.alternatives.without(QUEEN_OF_SPADES), key=self.height, default=None)
        return card if card is not None and self.height(card) <= 0.5 else None

    def out(self, suit: Suit) -> Cards:
        return self.outstanding & suit.cards

    def length(self, suit: Suit) -> int:
        return len(self.hand & suit.cards)

    def height(self, card: Card) -> float:
        return height(self, card)

    def tops_the_trick(self, card: Card) -> bool:
        return self.trick_after(card).best is card

    def sure_winner(self, card: Card) -> Seat | None:
        """Who takes the trick after this card, if that is settled."""
        trick = self.trick_after(card)
        return None if self.may_be_beaten(trick.best) else trick.winner

    def may_win(self, seat: Seat) -> bool:
        """Whether another seat could still take the trick after the card."""
        trick = self.trick_after(self.card)
        return seat == trick.winner or (seat in self.behind and bool(self.may_hold[seat].above(trick.best)))

    def is_a_sure_loser(self, card: Card) -> bool:
        """Led, it must be beaten."""
        return bool(self.outstanding.above(card)) and not self.outstanding.below(card)

    def discarder(self, suit: Suit, discards: Cards = DECK) -> Seat | None:
        """A seat yet to play that has none of the suit, and may hold a penalty card among `discards`."""
        points = discards & self.penalty_cards
        seats = (seat for seat in SEATS if seat in self.behind and self.is_void(seat, suit))
        return next((seat for seat in seats if self.may_hold[seat] & points), None)

    def everyone_should_follow(self, suit: Suit) -> bool:
        """Nobody yet to play has shown a void, and the other seats began the trick with seven or more."""
        return len(self.out(suit)) + len(self.trick.cards) >= 7 and self.nobody_has_shown_out(suit)

    def nobody_has_shown_out(self, suit: Suit) -> bool:
        """Every seat yet to play may still follow."""
        enough_to_go_round = len(self.out(suit)) >= len(self.behind)
        return enough_to_go_round and not any(self.is_void(seat, suit) for seat in self.behind)
