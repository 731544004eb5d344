"""What is certain about the end of the game, whatever the hidden cards are and however they are played."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from hearts_ai.reading import Reading
from hearts_engine.play.board import Board, leads_hearts_unbroken
from hearts_engine.play.cards import HEARTS, NO_CARDS, QUEEN_OF_SPADES, Card, Cards
from hearts_engine.play.rules import Rules
from hearts_engine.play.seat_view import PlayView, SeatView
from hearts_engine.play.seats import SEATS, BySeat, Seat, added, replacing

_ANYONE = tuple(SEATS)
_FEW_CARDS = 2
"""With no more than this in hand, every way that the deal can go is tried."""


class Fate(IntEnum):
    LOST = 0
    OPEN = 1
    """Not certain yet. A game that goes on is open, and so is a shared first place."""
    WON = 2


class _Stakes(NamedTuple):
    """A deal that may be the last, as one seat came to it."""

    rules: Rules
    totals: BySeat[int]
    seat: Seat

    @staticmethod
    def of(view: PlayView) -> "_Stakes":
        assert view.totals is not None
        return _Stakes(view.rules, view.totals, view.seat)


def best_for_the_game(reading: Reading) -> Cards:
    """The cards that make sure of the game; or else those that are not sure to lose it; or else all."""
    if not game_may_end(reading) or _can_go_on_after_any_card(reading):
        return reading.legal
    known = fates(reading)
    best = max(known.values())
    return Cards.of(card for card, fate in known.items() if fate is best)


def _can_go_on_after_any_card(reading: Reading) -> bool:
    """A quick test that spares most turns the work of `fates`."""
    view, target, hand = reading.view, reading.view.rules.target_score, reading.view.hand
    left = (reading.cards_to_come & reading.penalty_cards) - Cards.of(reading.trick.cards)
    if view.rules.deals or len(hand) <= _FEW_CARDS or len(left) < 2 or reading.moon_makers:
        return False
    if len([card for card in hand if reading.outstanding.mask & card.higher]) < 2:
        return False  # the seat may be left with every trick
    # Nobody reaches the target in this trick, and two other seats each have room for all that is left.
    in_the_trick = _penalty(reading, Cards.of(reading.trick.cards))
    dearest = reading.queen_points if QUEEN_OF_SPADES in reading.legal else bool(reading.legal & HEARTS)
    totals = reading.totals_so_far
    _, second, _ = sorted(totals[: view.seat] + totals[view.seat + 1 :])
    return max(max(totals) + dearest, second + _penalty(reading, left)) + in_the_trick < target


def _penalty(reading: Reading, cards: Cards) -> int:
    return len(cards & HEARTS) + reading.queen_points * (QUEEN_OF_SPADES in cards)


def fates(reading: Reading) -> dict[Card, Fate]:
    """What each legal card makes certain in a deal that may be the last, if the seat then plays well."""
    view, outstanding = reading.view, reading.outstanding
    stakes, won = _Stakes.of(view), _points_won(reading)
    if (as_it_stands := _fate(stakes, won, _ANYONE)) is not Fate.OPEN:
        return dict.fromkeys(reading.legal, as_it_stands)
    moon = reading.moon_makers
    winning = moon if moon and _fate(stakes, won, (view.seat,)) is Fate.WON else NO_CARDS
    may_lose = Cards.of([card for card in view.hand if outstanding.mask & card.higher])
    may_win = Cards.of([card for card in view.hand if outstanding.mask & card.lower])
    in_the_trick = Cards.of(reading.trick.cards) & reading.cards_to_come

    def takers(card: Card, winner: Seat) -> tuple[Seat, ...]:
        """Who could take the later tricks."""
        if winner == view.seat:
            return _ANYONE if may_lose.without(card) else (view.seat,)
        return _ANYONE if may_win.without(card) else _ANYONE[: view.seat] + _ANYONE[view.seat + 1 :]

    def fate(card: Card) -> Fate:
        if card in winning:
            return Fate.WON
        points = in_the_trick.adding([card]) & reading.cards_to_come
        if not points and may_lose.without(card) and may_win.without(card):
            return Fate.OPEN  # nothing has changed
        ways = ((_giving(won, seat, points), takers(card, seat)) for seat in reading.may_take(card))
        return _agreed(_fate(stakes, *way) for way in ways)

    def played_out(card: Card) -> Fate:
        hands = replacing(reading.may_hold, view.seat, view.hand.without(card))
        return _agreed(_fates_played_out(stakes, view.board.after(card), hands))

    known = {card: fate(card) for card in reading.legal}
    if len(view.hand) <= _FEW_CARDS:
        known |= {card: played_out(card) for card in known if known[card] is Fate.OPEN}
    return known


def may_be_the_last_deal(view: SeatView) -> bool:
    """By the totals before it, whatever has been played."""
    rules = view.rules
    if view.totals is None:
        return False
    if rules.deals:
        return view.deals_played + 1 >= rules.deals
    return max(view.totals) + rules.scoring.most_points >= rules.target_score


def game_may_end(reading: Reading) -> bool:
    """Whether this deal can still turn out to be the last, and has points left to settle that."""
    view, rules = reading.view, reading.view.rules
    if view.totals is None or not reading.cards_to_come or not may_be_the_last_deal(view):
        return False
    if rules.deals:
        return True
    if len(reading.takers) < 2:
        return True
    return max(reading.totals_so_far) + _penalty(reading, reading.cards_to_come) >= rules.target_score


def totals_after_moon(view: PlayView, shooter: Seat, won: BySeat[Cards]) -> BySeat[int]:
    """The totals if a seat takes every penalty card as well as what it has won, and chooses well."""
    assert view.totals is not None
    rules = view.rules
    won = replacing(won, shooter, won[shooter] | rules.scoring.penalty_cards)
    moon = rules.best_moon(shooter, added(view.totals, rules.scoring.points(won)))
    return added(view.totals, rules.scoring_with(moon).points(won))


def own_moon_loses(reading: Reading) -> bool:
    """The seat's moon would lose a game that a point for another seat could still save."""
    if not reading.can_shoot or not game_may_end(reading):
        return False
    stakes, won = _Stakes.of(reading.view), _points_won(reading)
    return _fate(stakes, won, (stakes.seat,)) is Fate.LOST and _fate(stakes, won, _ANYONE) is not Fate.LOST


def _points_won(reading: Reading) -> BySeat[Cards]:
    return tuple([cards & reading.scoring.point_cards for cards in reading.view.board.won])


def _agreed(fates: Iterator[Fate]) -> Fate:
    first = next(fates, Fate.OPEN)
    return first if first is not Fate.OPEN and all(fate is first for fate in fates) else Fate.OPEN


@lru_cache(maxsize=4096)
def _fate(stakes: _Stakes, won: BySeat[Cards], takers: tuple[Seat, ...]) -> Fate:
    """Whichever way the point cards that nobody has won are shared out among the takers."""
    scoring = stakes.rules.scoring
    left = scoring.point_cards - (won[0] | won[1] | won[2] | won[3])
    if not left or len(takers) == 1:
        return _fate_of_the_deal(stakes, _giving(won, takers[0], left))
    if left - HEARTS or sum(bool(cards & scoring.penalty_cards) for cards in won) == 1:
        # The big cards go one at a time, and so do the hearts while a moon is possible.
        card = Cards(next(iter(left)).bit)
        return _agreed(_fate(stakes, _giving(won, seat, card), takers) for seat in takers)
    return _fate_of(stakes, added(stakes.totals, scoring.taken(won)), len(left), stakes.seat in takers)


def _fates_played_out(stakes: _Stakes, board: Board, may_hold: BySeat[Cards]) -> Iterator[Fate]:
    """Each seat plays any card that it may hold. A line in which one runs out of cards fits no deal."""
    if board.is_finished:
        yield _fate_of_the_deal(stakes, board.won)
        return
    seat, led = board.trick.to_play, board.trick.led
    for card in may_hold[seat]:
        hands = tuple([cards.without(card) for cards in may_hold])
        if led not in (None, card.suit):
            hands = replacing(hands, seat, hands[seat] - led.cards)
        elif led is None and card in HEARTS and not board.hearts_broken:
            hands = replacing(hands, seat, hands[seat] & leads_hearts_unbroken(stakes.rules))
        yield from _fates_played_out(stakes, board.after(card), hands)


def _fate_of_the_deal(stakes: _Stakes, won: BySeat[Cards]) -> Fate:
    """The seat chooses how its own moon is scored, but cannot know what another would choose."""
    rules = stakes.rules
    ways = [added(stakes.totals, rules.scoring_with(moon).points(won)) for moon in rules.moons]
    fates = [_fate_of(stakes, totals) for totals in ways]
    return max(fates) if rules.scoring.penalty_cards <= won[stakes.seat] else _agreed(iter(fates))


def _fate_of(stakes: _Stakes, totals: BySeat[int], hearts: int = 0, may_take_them: bool = True) -> Fate:
    """From the totals so far, with only these hearts to come and no moon."""
    rules, own = stakes.rules, totals[stakes.seat]
    others = [totals[seat] for seat in SEATS if seat != stakes.seat]
    if rules.deals:
        can_go_on = sum(max(own - other, 0) for other in others) <= hearts
    else:
        room = [rules.target_score - 1 - total for total in totals]
        if min(room) >= 0 and sum(room) - (0 if may_take_them else room[stakes.seat]) >= hearts:
            return Fate.OPEN
        lowest, second, *_ = sorted(totals)
        can_go_on = own == lowest or second - lowest <= hearts
    if own + hearts * may_take_them < min(others):
        return Fate.WON
    return Fate.OPEN if can_go_on else Fate.LOST


def _giving(won: BySeat[Cards], seat: Seat, cards: Cards) -> BySeat[Cards]:
    return replacing(won, seat, won[seat] | cards)
