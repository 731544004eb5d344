"""The plays that no sound player makes. What is a matter of judgement is left to the bots."""

from hearts_ai.endgame import best_for_the_game, game_may_end, totals_after_moon
from hearts_ai.ranks import HIGH_SPADES, QUEEN
from hearts_ai.reading import Reading
from hearts_ai.standings import chance_of_winning
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, Card, Cards
from hearts_engine.play.seat_view import PlayView
from hearts_engine.play.seats import SEATS, Seat, replacing

_MOST_HEARTS = 7
_MOST_GIVEN = 2
"""Penalty cards that one play can bring to a trick: itself, and a heart that must beat it."""


def sound_cards(view: PlayView) -> Cards:
    """The legal cards that are not blunders. There is always one."""
    return sound_cards_in(Reading(view))


def sound_cards_in(reading: Reading) -> Cards:
    """`sound_cards`, for a bot that has already read the table."""
    cards = best_for_the_game(reading)
    if moon_stoppers := _denying_the_moon(reading):
        return (moon_stoppers & cards) or cards
    return (_avoiding_the_queen(reading) & cards) or cards if reading.trick.cards else cards


def _denying_the_moon(reading: Reading) -> Cards:
    """The cards that keep the last penalty cards from a shooter, if this trick could complete its moon."""
    view, shooter = reading.view, reading.sole_taker
    if shooter is None or shooter == view.seat:
        return Cards()
    missing = len(reading.penalty_cards - view.board.won[shooter].adding(reading.trick.cards))
    if not missing:
        gifts = Cards.of(card for card in reading.legal if _may_win(reading, shooter, card))
    elif missing <= _MOST_GIVEN:
        gifts = Cards.of(
            card for card in reading.legal if _penalties_given(reading, shooter, card) == missing
        )
    else:
        return Cards()
    if (missing and not gifts) or _the_moon_may_be_better(reading, shooter):
        return Cards()
    return reading.legal - gifts


def _avoiding_the_queen(reading: Reading) -> Cards:
    legal, best = reading.legal, reading.trick.best
    takers = legal.above(best)
    if QUEEN_OF_SPADES in reading.trick.cards:
        blunders = takers if legal.below(best) else Cards()
    elif QUEEN_OF_SPADES in legal and best in HIGH_SPADES:
        blunders = legal - QUEEN
    else:
        blunders = takers & QUEEN if legal.below(best) else Cards()
    if not blunders:
        return legal
    if _the_game_comes_first(reading, queen_goes_with_it=blunders != QUEEN):
        return legal
    if _a_moon_looms(reading) or _own_moon_would_save_the_game(reading):
        return legal
    return legal - Cards.of(card for card in blunders if not _has_an_excuse(reading, card))


def _has_an_excuse(reading: Reading, card: Card) -> bool:
    """The jack of diamonds pays for the queen, a later seat must take her, or the seat's moon is sure."""
    if any(reading.points(each) < 0 for each in reading.trick_after(card).cards):
        return True
    follows = (reading.may_hold[seat] & card.suit.cards for seat in reading.behind)
    is_covered = any(cards and not cards.below(card) for cards in follows)
    queen_is_in_the_trick = QUEEN_OF_SPADES in reading.trick_after(card).cards
    return (is_covered and queen_is_in_the_trick) or reading.shoots_the_moon(card)


def _a_moon_looms(reading: Reading) -> bool:
    """A seat that may win this trick has every point, and most of the hearts or all that are left."""
    shooter = reading.sole_taker
    if shooter is None or shooter not in (reading.view.seat, reading.trick.winner, *reading.behind):
        return False
    hands = replacing(reading.may_hold, reading.view.seat, reading.view.hand)
    others_have_hearts = any(hands[seat] & HEARTS for seat in SEATS if seat != shooter)
    return reading.hearts_taken >= _MOST_HEARTS or not others_have_hearts


def _own_moon_would_save_the_game(reading: Reading) -> bool:
    """The seat has every point so far and is behind, and the rest would win it the game."""
    view = reading.view
    if reading.sole_taker != view.seat or not game_may_end(reading):
        return False
    is_behind = reading.totals_so_far[view.seat] > min(reading.totals_so_far)
    totals = totals_after_moon(view, view.seat, view.board.won)
    return is_behind and view.rules.winner(totals, view.deals_played + 1) == view.seat


def _the_game_comes_first(reading: Reading, queen_goes_with_it: bool) -> bool:
    """Leaving the trick to the seat that is winning it could end the game while a third seat is lowest."""
    view, victim = reading.view, reading.trick.winner
    cards = Cards.of(reading.trick.cards) & reading.penalty_cards
    if queen_goes_with_it:
        cards |= QUEEN
    if not cards or not game_may_end(reading):
        return False
    totals = reading.totals_so_far
    after = replacing(totals, victim, totals[victim] + reading.scoring.value(cards))
    at_worst = after[victim] + len((reading.cards_to_come & HEARTS) - cards)
    may_end_it = bool(view.rules.deals) or at_worst >= view.rules.target_score
    third_seats = (after[seat] for seat in SEATS if seat not in (view.seat, victim))
    return may_end_it and min(third_seats) <= after[view.seat]


def _the_moon_may_be_better(reading: Reading, shooter: Seat) -> bool:
    """For the seat's chance of winning the game, than the last points going to someone else."""
    view = reading.view
    if not game_may_end(reading):
        return False
    totals = reading.totals_so_far
    last_points = reading.scoring.value(reading.cards_to_come & reading.penalty_cards)
    stops = (replacing(totals, seat, totals[seat] + last_points) for seat in SEATS if seat != shooter)
    moon, *stopped = (
        chance_of_winning(view.rules, each, view.deals_played + 1, view.seat)
        for each in (totals_after_moon(view, shooter, view.board.won), *stops)
    )
    return moon > min(stopped)


def _may_win(reading: Reading, seat: Seat, card: Card) -> bool:
    trick = reading.trick_after(card)
    return trick.winner == seat or (seat in reading.behind and bool(reading.may_hold[seat].above(trick.best)))


def _penalties_given(reading: Reading, seat: Seat, card: Card) -> int:
    """The penalty cards that this card brings to a trick that the seat can surely win; else 0."""
    trick, given = reading.trick_after(card), int(card in reading.penalty_cards)
    beaters = {other for other in reading.behind if reading.may_hold[other].above(trick.best)}
    if trick.winner == seat and not beaters:
        return given
    # A higher card that no other seat can hold is this seat's, and as a heart it is a penalty card itself.
    holders = {other for other in SEATS if reading.may_hold[other].above(trick.best)}
    return given + (trick.best in HEARTS) if beaters == holders == {seat} else 0
