"""Explained moves with the true deal behind them, worked out apart from the code that explains them."""

from functools import cache, cached_property, partial
from random import Random

from hearts_ai.hard.judging import Outlook, forecast
from hearts_ai.reasons import advice_for
from hearts_ai.teacher import advise
from hearts_engine.game.players import Level
from hearts_engine.play.cards import DECK, QUEEN_OF_SPADES, Cards, Suit
from hearts_engine.play.deal import Deal
from hearts_engine.play.rules import STANDARD, HeartsLead, Moon, Rules
from hearts_engine.play.seat_view import PassView, view_of
from hearts_engine.play.seats import SEATS, PassDirection
from hearts_engine.play.shuffle import shuffled_hands

DEALS_PLAYED = 3
"""So that a game of four deals is at its last, and one of eight is not."""


def some_rules(chance):
    """Any mix of the house rules."""
    switches = ("queen_breaks_hearts", "points_on_first_trick", "jack_of_diamonds", "any_club_opens")
    return Rules(
        **{switch: chance.random() < 0.6 for switch in switches},
        hearts_lead=chance.choice(list(HeartsLead)),
        moon=chance.choice(list(Moon)),
        deals=chance.choice((None, None, None, 4, 8)),
    )


class Lesson:
    def __init__(self, deal, totals, advice, part, forecast_after):
        cards = advice.cards
        self.deal, self.totals, self.cards, self.reason = deal, totals, cards, part.reason
        self.advice, self.forecast_after = advice, forecast_after
        self.explained = part.cards
        """The cards that the reason is given for."""
        self.me, self.card = deal.waiting_for[0], cards[0]
        self.hand = list(deal.hands[self.me])
        self.kept = [card for card in self.hand if card not in cards]
        self.others = [card for card in deal.options(self.me).legal if card not in cards]
        """The cards that could have been chosen instead."""

    def __repr__(self):
        board = self.deal.board
        return f"{self.reason} for {self.cards} by {self.me} of {self.deal.hands}, {board and board.trick}"

    @property
    def view(self):
        return view_of(self.deal, self.me, self.totals, DEALS_PLAYED)

    @cached_property
    def out(self):
        return [card for seat in SEATS if seat != self.me for card in self.deal.hands[seat]]

    @property
    def table(self):
        return self.deal.board.trick.cards

    @property
    def taken(self):
        """In hearts and the queen."""
        return tuple(sum(map(value, cards)) for cards in self.deal.board.won)

    @property
    def rules(self):
        return self.deal.rules

    @property
    def standings(self):
        return [total + taken for total, taken in zip(self.totals, self.deal.board.taken, strict=True)]

    @property
    def best(self):
        return max(of(self.table[0].suit, self.table))

    @property
    def points(self):
        return sum(value(card) for card in (*self.table, self.card))

    @property
    def behind(self):
        return [(self.me + step) % 4 for step in range(1, 4 - len(self.table))]

    @property
    def queen_is_behind(self):
        return any(QUEEN_OF_SPADES in self.deal.hands[seat] for seat in self.behind)

    def lacks(self, seat, suit):
        return not of(suit, self.deal.hands[seat])

    def tops(self, card):
        return not self.table or (card.suit is self.best.suit and card > self.best)

    def winners(self, card):
        """Every seat that could take the trick, however the others really play."""

        def after(deal):
            if len(deal.board.tricks) > len(self.deal.board.tricks):
                return {deal.board.tricks[-1].winner}
            [seat] = deal.waiting_for
            legal = list(deal.options(seat).legal)
            return set().union(*(after(deal.after_play(seat, reply)) for reply in {legal[0], legal[-1]}))

        return after(self.deal.after_play(self.me, card))

    def share_beaten(self, card):
        suit = of(card.suit, self.out)
        return len(below(card, suit)) / len(suit) if suit else 1

    def risk(self, card):
        """Of winning a trick that another seat leads."""
        return self.share_beaten(card) if of(card.suit, self.out) else 0


def lessons_of(deal, totals, advice, forecast_after):
    return [Lesson(deal, totals, advice, part, forecast_after) for part in advice.parts or [advice]]


def value(card):
    return STANDARD.scoring.values[card]


def of(suit: Suit, cards):
    return [card for card in cards if card.suit is suit]


def above(card, cards):
    return [other for other in of(card.suit, cards) if other.rank > card.rank]


def below(card, cards):
    return [other for other in of(card.suit, cards) if other.rank < card.rank]


def positions(seed, rules, move, hands=None):
    """Each position of a seeded deal, with its totals and the move made. Many may end the game."""
    chance = Random(seed)
    totals = tuple(chance.randrange(*((-10, 70), (80, 100), (0, 100), (10, 100))[seed % 4]) for _ in SEATS)
    direction = PassDirection.NONE if hands else chance.choice(list(PassDirection))
    deal = Deal.start(rules, direction, hands or shuffled_hands(chance.randbytes(8)))
    while not (deal.board and deal.board.is_finished):
        seat = deal.waiting_for[0]
        cards = move(view_of(deal, seat, totals, DEALS_PLAYED))
        yield deal, totals, cards
        deal = deal.after_play(seat, *cards) if deal.board else deal.after_pass(seat, Cards.of(cards))
        if not deal.board and not deal.waiting_for:
            deal = deal.after_exchange()


def hards_lessons():
    """Deals are played only as they are reached."""
    return (lesson for seed in range(20) for lesson in _hards_lessons_of(seed))


@cache
def _hards_lessons_of(seed):
    lessons, advice = [], []

    def move(view):
        advice.append(advise(view, Level.HARD, seed=0))
        return advice[-1].cards

    for deal, totals, _ in positions(seed, STANDARD, move):
        forecast_after = partial(forecast, view_of(deal, deal.waiting_for[0], totals, DEALS_PLAYED), seed=0)
        lessons += lessons_of(deal, totals, advice[-1], forecast_after)
    return lessons


def high_cards_for_seat_0(chance):
    deck = sorted(DECK, key=lambda card: -card.rank + chance.gauss(0, 2.5))
    rest = chance.sample(deck[13:], 39)
    return tuple(map(Cards.of, (deck[:13], rest[:13], rest[13:26], rest[26:])))


def any_positions(seed):
    """Of a deal played without bots, so that they outlast a change to those. In some, seat 0 tries a moon."""
    chance, tries_a_moon = Random(seed), seed % 7 < 2
    rules = some_rules(chance) if seed % 5 < 3 else STANDARD

    def move(view):
        if isinstance(view, PassView):
            return tuple(sorted(view.hand, key=lambda card: chance.gauss(card.rank, 4))[-3:])
        if tries_a_moon and view.seat == 0:
            return (max(view.legal, key=lambda card: card.rank),)
        return (
            max(view.legal, key=lambda card: chance.gauss(rules.scoring.values[card] * (seed % 3 == 1), 1)),
        )

    hands = high_cards_for_seat_0(chance) if tries_a_moon else None
    return [(deal, totals) for deal, totals, _ in positions(seed, rules, move, hands)]


@cache
def lessons_on_any_move():
    """Good moves and bad, with made-up forecasts or none, so that no code waits on Hard to choose it."""
    lessons = []
    for seed in range(120):
        chance = Random(seed)
        for deal, totals in any_positions(seed):
            view = view_of(deal, deal.waiting_for[0], totals, DEALS_PLAYED)
            forecast_after = _made_up_forecaster(chance) if seed % 3 == 0 else None
            if deal.board:
                moves = [(card,) for card in view.legal]
            else:
                moves = [tuple(chance.sample(list(view.hand), 3)) for _ in range(8)]
            for move in moves:
                lessons += lessons_of(deal, totals, advice_for(view, move, forecast_after), forecast_after)
    return lessons


def _made_up_forecaster(chance):
    own, other = chance.choice((0, 0.2, 0.6)), chance.choice(((0, 0), (0, 0.6), (1, 1)))
    nothing = Outlook(*[0.0] * len(Outlook._fields))
    return cache(
        lambda _: nothing._replace(own_moon=chance.uniform(0, own), other_moon=chance.uniform(*other))
    )
