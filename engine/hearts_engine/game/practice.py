"""Trying a deal again from one seat's decision, as a game of that one deal against bots."""

from hearts_engine.commands import CreateGame, Practice
from hearts_engine.events import CardPlayed, CardsPassed, DealStarted, Event, PassesExchanged
from hearts_engine.game.evolve_table import required
from hearts_engine.game.players import Author, Level, Mode, Occupant
from hearts_engine.game.setup import Origin
from hearts_engine.game.state import Game
from hearts_engine.play.cards import Card
from hearts_engine.play.deal import Deal
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.seats import SEATS, BySeat, PassDirection, Seat

THE_PASS = 0
"""In place of a trick's number."""


def try_again(
    source: Game, number: int, seat: Seat, trick: int, player_id: str, level: Level, game_id: str = ""
) -> CreateGame | Refusal:
    """From the seat's card in that trick of that finished deal. Both are counted from 1."""
    if not 1 <= number <= len(source.scored) or seat not in SEATS:
        return Refusal.NO_SUCH_DECISION
    deal = source.scored[number - 1]
    if not (cards := _chosen(deal, seat, trick)):
        return Refusal.NO_SUCH_DECISION
    points, start = source.scores[number - 1].points, source.before_deal(number)
    occupants = tuple(Occupant(player_id) if other == seat else Occupant(bot=level) for other in SEATS)
    return _creation(Practice(Origin(game_id, number, trick, seat, cards, points, start), deal), occupants)


def once_more(game: Game) -> CreateGame:
    """Another try at a practice game's decision. Its own deal has all the moves that led there."""
    return _creation(Practice(required(game.origin), required(game.deal)), game.occupants)


def earlier_moves(practice: Practice, occupants: BySeat[Occupant]) -> list[Event]:
    """The deal up to the decision. Whatever is passed this time, the same cards are received.

    The shuffle is left out: this game's dealer promised no seed, so it would prove nothing.
    """
    origin, deal = practice
    authors = [Author(occupant.bot) for occupant in occupants]
    events: list[Event] = [DealStarted(deal.direction, deal.dealt)]
    passes = [CardsPassed(seat, deal.passes[seat], authors[seat]) for seat in SEATS]
    if origin.trick == THE_PASS:
        return events + [passed for passed in passes if passed.seat != origin.seat]
    if deal.direction is not PassDirection.NONE:
        events += [*passes, PassesExchanged()]
    for index, (seat, card) in enumerate(required(deal.board).plays()):
        if (index // 4 + 1, seat) == (origin.trick, origin.seat):
            break
        events.append(CardPlayed(seat, card, authors[seat]))
    return events


def _chosen(deal: Deal, seat: Seat, trick: int) -> tuple[Card, ...]:
    if trick == THE_PASS:
        return tuple(deal.passes[seat])
    tricks = required(deal.board).tricks
    return (dict(tricks[trick - 1].plays())[seat],) if 1 <= trick <= len(tricks) else ()


def _creation(practice: Practice, occupants: BySeat[Occupant]) -> CreateGame:
    return CreateGame(
        practice.deal.rules, Mode.BOTS, occupants, hints_allowed=True, deal_count=1, practice=practice
    )
