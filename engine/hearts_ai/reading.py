"""What a seat can work out for certain from its view."""

from hearts_ai.ranks import runs
from hearts_engine.play.board import barred_from_first_trick, breakers, leads_hearts_unbroken
from hearts_engine.play.cards import HEARTS, NO_CARDS, QUEEN_OF_SPADES, TWO_OF_CLUBS, Card, Cards, Suit
from hearts_engine.play.rules import HeartsLead
from hearts_engine.play.seat_view import PlayView
from hearts_engine.play.seats import SEATS, BySeat, Seat
from hearts_engine.play.trick import Trick


class Reading:
    """The table as the seat on turn reads it."""

    def __init__(self, view: PlayView) -> None:
        self.view = view
        self.scoring = view.rules.scoring
        self.penalty_cards = self.scoring.penalty_cards
        self.trick = view.board.trick
        self.legal = view.legal
        self.outstanding = view.outstanding
        self.may_hold = _may_hold(view, self.outstanding)
        """The outstanding cards that each seat could have; none for the seat itself."""
        self.queen_holders = len([cards for cards in self.may_hold if QUEEN_OF_SPADES in cards])
        """How many seats could have her."""
        self.queen_points = self.points(QUEEN_OF_SPADES)
        self.behind = tuple([(view.seat + step) % 4 for step in range(1, 4 - len(self.trick.cards))])
        """The seats that play to this trick after this one."""
        self._behind_may_hold = NO_CARDS
        for seat in self.behind:
            self._behind_may_hold |= self.may_hold[seat]
        self.takers = [seat for seat in SEATS if view.board.won[seat] & self.penalty_cards]
        """The seats that have taken a penalty card."""
        self.sole_taker = self.takers[0] if len(self.takers) == 1 else None
        """The seat with every penalty card so far, which alone can still shoot the moon."""

    @property
    def can_shoot(self) -> bool:
        """No other seat has taken a penalty card."""
        return self.takers in ([], [self.view.seat])

    @property
    def sole_taker_looks_like_a_shooter(self) -> bool:
        """It has taken too much for an accident."""
        if self.sole_taker is None:
            return False
        has_the_queen = QUEEN_OF_SPADES in self.view.board.won[self.sole_taker]
        return self.hearts_taken >= (2 if has_the_queen else 4)

    @property
    def trick_points(self) -> int:
        return self.scoring.value(self.trick.cards)

    def points(self, card: Card) -> int:
        return self.scoring.values[card]

    def trick_points_after(self, card: Card) -> int:
        return self.trick_points + self.points(card)

    @property
    def queen_is_out(self) -> bool:
        """In another seat's hand."""
        return QUEEN_OF_SPADES in self.outstanding

    @property
    def hearts_taken(self) -> int:
        return len(HEARTS & self.view.board.in_tricks)

    def trick_after(self, card: Card) -> Trick:
        return Trick(self.trick.leader, (*self.trick.cards, card))

    def is_void(self, seat: Seat, suit: Suit) -> bool:
        return not self.may_hold[seat] & suit.cards

    def may_be_beaten(self, card: Card) -> bool:
        return bool(self._behind_may_hold.above(card))

    def shoots_the_moon(self, card: Card) -> bool:
        """The seat has every point so far, this card wins the trick, and nothing can beat the rest."""
        view = self.view
        if not self.can_shoot:
            return False
        if self.may_be_beaten(card) or self.trick_after(card).best is not card:
            return False
        # A lead is itself a round of its suit, and draws a card from whoever could stop the run.
        rest = view.hand.without(card) if self.trick.cards else view.hand
        return all(runs(rest & suit.cards, self.outstanding & suit.cards) for suit in Suit)


def _may_hold(view: PlayView, outstanding: Cards) -> BySeat[Cards]:
    may_hold = [outstanding - view.given] * 4
    may_hold[view.direction.receiver(view.seat)] = outstanding
    tricks = (*view.board.tricks, view.board.trick)
    rules = view.rules
    if TWO_OF_CLUBS in outstanding:  # its holder opened with another club
        for seat in SEATS:
            if seat != tricks[0].leader:
                may_hold[seat] = may_hold[seat].without(TWO_OF_CLUBS)
    barred, breaking = barred_from_first_trick(rules), breakers(rules)
    hearts_broken = rules.hearts_lead is HeartsLead.ANY_TIME
    for seat, card in tricks[0].plays():
        if card in barred:
            may_hold[seat] &= barred
    for leader, cards in tricks:
        if not cards:
            break
        led = cards[0].suit
        for card in cards:
            if card.suit is not led:
                may_hold[(leader + cards.index(card)) % 4] -= led.cards
        if not hearts_broken:
            if cards[0] in HEARTS:
                may_hold[leader] &= leads_hearts_unbroken(rules)
            hearts_broken = bool(Cards.of(cards) & breaking)
    may_hold[view.seat] = NO_CARDS
    return tuple(may_hold)
