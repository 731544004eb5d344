"""What a seat can work out for certain from its view."""

from hearts_engine.play.cards import HEARTS, PENALTY_CARDS, QUEEN_OF_SPADES, Card, Cards, Suit
from hearts_engine.play.seat_view import PlayView
from hearts_engine.play.seats import SEATS, BySeat, Seat
from hearts_engine.play.trick import Trick


class Reading:
    """The table as the seat on turn reads it."""

    def __init__(self, view: PlayView) -> None:
        self.view = view
        self.trick = view.board.trick
        self.legal = view.legal
        self.outstanding = view.outstanding
        self.may_hold = _may_hold(view, self.outstanding)
        """The outstanding cards that each seat could have; none for the seat itself."""
        self.behind = tuple((view.seat + step) % 4 for step in range(1, 4 - len(self.trick.cards)))
        """The seats that play to this trick after this one."""
        takers = [seat for seat in SEATS if view.board.taken[seat]]
        self.sole_taker = takers[0] if len(takers) == 1 else None
        """The seat with every point so far, which alone can still shoot the moon."""

    @property
    def queen_is_out(self) -> bool:
        """In another seat's hand."""
        return QUEEN_OF_SPADES in self.outstanding

    @property
    def hearts_taken(self) -> int:
        unplayed = self.outstanding | self.view.hand | Cards.of(self.trick.cards)
        return len(HEARTS - unplayed)

    def trick_after(self, card: Card) -> Trick:
        return Trick(self.trick.leader, (*self.trick.cards, card))

    def is_void(self, seat: Seat, suit: Suit) -> bool:
        return not self.may_hold[seat] & suit.cards

    def may_be_beaten(self, card: Card) -> bool:
        return any(self.may_hold[seat].above(card) for seat in self.behind)

    def shoots_the_moon(self, card: Card) -> bool:
        """The seat has every point so far, this card wins the trick, and nothing can beat the rest."""
        view = self.view
        if sum(view.board.taken) != view.board.taken[view.seat]:
            return False
        if self.trick_after(card).best is not card or self.may_be_beaten(card):
            return False
        # A lead is itself a round of its suit, and draws a card from whoever could stop the run.
        rest = view.hand.without(card) if self.trick.cards else view.hand
        return all(self._runs(rest & suit.cards, self.outstanding & suit.cards) for suit in Suit)

    @staticmethod
    def _runs(own: Cards, others: Cards) -> bool:
        """Led from the top, a suit's winners last until it is used up or the others have none."""
        winners = sum(not others.above(card) for card in own)
        return winners >= min(len(own), len(others))


def _may_hold(view: PlayView, outstanding: Cards) -> BySeat[Cards]:
    receiver = view.direction.receiver(view.seat)
    may_hold = [outstanding if seat == receiver else outstanding - view.given for seat in SEATS]
    rules, hearts_broken = view.rules, False
    for number, trick in enumerate((*view.board.tricks, view.board.trick)):
        for seat, card in trick.plays():
            led = trick.cards[0]
            if card.suit is not led.suit:
                may_hold[seat] -= led.suit.cards
            if not card.points:
                continue
            if number == 0 and not rules.points_on_first_trick:
                may_hold[seat] &= PENALTY_CARDS
            if card is led and card in HEARTS and not hearts_broken:
                may_hold[seat] &= HEARTS
            hearts_broken = hearts_broken or card in HEARTS or rules.queen_breaks_hearts
    may_hold[view.seat] = Cards()
    return tuple(may_hold)
