"""The plays that no sound player makes. What is a matter of judgement is left to the bots."""

from hearts_ai.ranks import HIGH_SPADES, QUEEN
from hearts_ai.reading import Reading
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, Card, Cards
from hearts_engine.play.seat_view import PlayView
from hearts_engine.play.seats import SEATS, BySeat, Seat, replacing

_MOST_HEARTS = 7


def sound_cards(view: PlayView) -> Cards:
    """The legal cards that are not blunders. There is always one."""
    return sound_cards_in(Reading(view))


def sound_cards_in(reading: Reading) -> Cards:
    """`sound_cards`, for a bot that has already read the table."""
    if moon_stoppers := _denying_the_moon(reading):
        return moon_stoppers
    return _avoiding_the_queen(reading) if reading.trick.cards else reading.legal


def _denying_the_moon(reading: Reading) -> Cards:
    """The cards that keep the last penalty cards from a shooter, if this trick could complete its moon."""
    view, shooter = reading.view, reading.sole_taker
    if shooter is None or shooter == view.seat:
        return Cards()
    if _game_winner(view, reading.scoring.moon(shooter)) == view.seat:
        return Cards()
    missing = len(reading.penalty_cards - view.board.won[shooter].adding(reading.trick.cards))
    if not missing:
        return Cards.of(card for card in reading.legal if not _may_win(reading, shooter, card))
    gifts = Cards.of(card for card in reading.legal if _penalties_given(reading, shooter, card) == missing)
    return reading.legal - gifts if gifts else Cards()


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
    spares_the_winner = blunders != QUEEN and _the_queen_would_lose_the_game(reading)
    if spares_the_winner or _a_moon_looms(reading):
        return legal
    return legal - Cards.of(card for card in blunders if not _has_an_excuse(reading, card))


def _has_an_excuse(reading: Reading, card: Card) -> bool:
    """The card makes the seat's own moon, or a later seat can follow suit only by taking the queen itself."""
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


def _the_queen_would_lose_the_game(reading: Reading) -> bool:
    """She would carry the seat now winning the trick to the target, while another seat is lowest."""
    view, victim = reading.view, reading.trick.winner
    without_her = view.board.taken
    with_her = replacing(without_her, victim, without_her[victim] + reading.queen_points)
    return _game_winner(view, without_her) is None and _game_winner(view, with_her) not in (None, view.seat)


def _game_winner(view: PlayView, points: BySeat[int]) -> Seat | None:
    if view.totals is None:
        return None
    return view.rules.winner(tuple(view.totals[seat] + points[seat] for seat in SEATS), view.deals_played + 1)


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
