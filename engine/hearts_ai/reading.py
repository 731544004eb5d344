"""What a seat can work out for certain from its view."""

from functools import cached_property

from hearts_ai.ranks import runs
from hearts_engine.play.board import NO_POINTS, barred_from_first_trick, breakers, leads_hearts_unbroken
from hearts_engine.play.cards import DECK, HEARTS, NO_CARDS, QUEEN_OF_SPADES, TWO_OF_CLUBS, Card, Cards, Suit
from hearts_engine.play.rules import HeartsLead
from hearts_engine.play.seat_view import PlayView
from hearts_engine.play.seats import SEATS, BySeat, Seat, added
from hearts_engine.play.trick import Trick

_SUITS = tuple(Suit)
_BEHIND = tuple(tuple((seat + step) % 4 for step in (1, 2, 3)) for seat in SEATS)


class Reading:
    """The table as the seat on turn reads it."""

    def __init__(self, view: PlayView) -> None:
        board = view.board
        self.view = view
        self.scoring = board.rules.scoring
        self.penalty_cards = self.scoring.penalty_cards
        self.trick = board.trick
        self.legal = view.legal
        in_tricks = board.in_tricks
        self.outstanding = DECK - (view.hand | in_tricks).adding(self.trick.cards)
        self.cards_to_come = self.scoring.point_cards - in_tricks
        """The point cards that nobody has taken yet, with those in this trick."""
        self.may_hold = _may_hold(view, self.outstanding)
        """The outstanding cards that each seat could have; none for the seat itself."""
        self.queen_is_out = QUEEN_OF_SPADES in self.outstanding
        """In another seat's hand."""
        self.queen_holders = len([cards for cards in self.may_hold if cards.mask & QUEEN_OF_SPADES.bit])
        """How many seats could have her."""
        self.queen_points = self.points(QUEEN_OF_SPADES)
        self.behind = _BEHIND[view.seat][: 3 - len(self.trick.cards)]
        """The seats that play to this trick after this one."""
        self._behind_may_hold = 0
        for seat in self.behind:
            self._behind_may_hold |= self.may_hold[seat].mask
        self.takers = [seat for seat in SEATS if board.won[seat].mask & self.penalty_cards.mask]
        """The seats that have taken a penalty card."""
        self.sole_taker = self.takers[0] if len(self.takers) == 1 else None
        """The seat with every penalty card so far, which alone can still shoot the moon."""
        self.can_shoot = not self.takers or self.sole_taker == view.seat
        """No other seat has taken a penalty card."""

    @property
    def sole_taker_looks_like_a_shooter(self) -> bool:
        """It has taken too much for an accident."""
        if self.sole_taker is None:
            return False
        has_the_queen = QUEEN_OF_SPADES in self.view.board.won[self.sole_taker]
        return self.hearts_taken >= (2 if has_the_queen else 4)

    @cached_property
    def totals_so_far(self) -> BySeat[int]:
        """The game's totals with the tricks of this deal, and no regard to a moon."""
        return added(self.view.totals or NO_POINTS, self.view.board.taken)

    @property
    def trick_points(self) -> int:
        return self.scoring.value(self.trick.cards)

    def points(self, card: Card) -> int:
        return self.scoring.values[card]

    def trick_points_after(self, card: Card) -> int:
        return self.trick_points + self.points(card)

    @property
    def hearts_taken(self) -> int:
        return len(HEARTS & self.view.board.in_tricks)

    def trick_after(self, card: Card) -> Trick:
        return Trick(self.trick.leader, (*self.trick.cards, card))

    def is_void(self, seat: Seat, suit: Suit) -> bool:
        return not self.may_hold[seat] & suit.cards

    def may_be_beaten(self, card: Card) -> bool:
        return bool(self._behind_may_hold & card.higher)

    def may_take(self, card: Card) -> list[Seat]:
        """The seats that could win the trick, were this seat to play the card."""
        trick = self.trick_after(card)
        best, may_hold = trick.best, self.may_hold
        beaters = [seat for seat in self.behind if may_hold[seat].above(best)]
        if not beaters:
            return [trick.winner]
        must_be_played = self.outstanding.above(best)
        for seat in SEATS:
            if seat not in beaters or may_hold[seat].below(best):
                must_be_played -= may_hold[seat]
        return beaters if must_be_played else [trick.winner, *beaters]

    @property
    def moon_makers(self) -> Cards:
        """The cards with which the seat, having every point so far, wins this trick and all the rest."""
        if not self.can_shoot:
            return NO_CARDS
        hand, led = self.view.hand, self.trick.led
        if not all(
            runs(hand & suit.cards, self.outstanding & suit.cards) for suit in _SUITS if suit is not led
        ):
            return NO_CARDS
        if led is None:
            # A lead is itself a round of its suit, and draws a card from whoever could stop the run.
            return Cards.of(card for card in self.legal if not self.may_be_beaten(card))
        return Cards.of(
            card
            for card in hand.above(self.trick.best)
            if not self.may_be_beaten(card)
            and runs(hand.without(card) & led.cards, self.outstanding & led.cards)
        )

    def shoots_the_moon(self, card: Card) -> bool:
        return card in self.moon_makers


def _may_hold(view: PlayView, outstanding: Cards) -> BySeat[Cards]:
    rules, tricks = view.rules, (*view.board.tricks, view.board.trick)
    masks = [outstanding.mask & ~view.given.mask] * 4
    masks[view.direction.receiver(view.seat)] = outstanding.mask
    if TWO_OF_CLUBS in outstanding:  # its holder opened with another club
        masks = [
            mask if seat == tricks[0].leader else mask & ~TWO_OF_CLUBS.bit for seat, mask in enumerate(masks)
        ]
    barred, breaking = barred_from_first_trick(rules).mask, breakers(rules).mask
    hearts_broken = rules.hearts_lead is HeartsLead.ANY_TIME
    for seat, cards in tricks:
        if not cards:
            break
        led = cards[0].suit
        if not hearts_broken and led is Suit.HEARTS:
            masks[seat] &= leads_hearts_unbroken(rules).mask
        for card in cards:
            if card.suit is not led:
                masks[seat % 4] &= ~led.cards.mask
                if card.bit & barred:
                    masks[seat % 4] &= barred
            if card.bit & breaking:
                hearts_broken = True
            seat += 1
        barred = 0
    masks[view.seat] = 0
    return tuple(map(Cards, masks))
