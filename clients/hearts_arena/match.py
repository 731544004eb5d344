"""A pair: a deal or a game, and the same cards again with the sides in other seats."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hearts_arena.habits import Habit, habits_in
from hearts_arena.players import Player
from hearts_engine.commands import ChooseMoon, Command, PassCards, PlayCard, StartDeal
from hearts_engine.game.decide import advance
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.cards import Card
from hearts_engine.play.rules import STANDARD, Rules
from hearts_engine.play.seat_view import PassView, SeatView, view_of
from hearts_engine.play.seats import SEATS, BySeat, PassDirection
from hearts_engine.play.shuffle import shuffled_hands
from hearts_engine.record import write_record


class Match(NamedTuple):
    sides: tuple[str, str]
    pairs: int
    whole_games: bool
    seed: int
    timeout: float
    alone: bool = False
    """Whether A has one seat and B three. Otherwise they have two each."""
    rules: Rules = STANDARD

    @property
    def seats(self) -> tuple[int, int]:
        """How many each side has."""
        return (1, 3) if self.alone else (2, 2)

    def seatings(self, number: int) -> tuple[BySeat[int], ...]:
        """The side in each seat, in the two halves of a pair."""
        if not self.alone:
            return (0, 1, 0, 1), (1, 0, 1, 0)
        first = number // len(PassDirection) % 2  # so that every seat meets every direction
        return tuple(tuple(int(seat != own) for seat in SEATS) for own in (first, first + 2))


@dataclass
class Score:
    """What one side's seats did."""

    points: int = 0
    moons: int = 0
    wins: int = 0
    decisions: int = 0
    cpu: float = 0.0
    unforced: int = 0
    unforced_cpu: float = 0.0
    worst_cpu: float = 0.0
    habits: Counter[tuple[Habit, bool]] = field(default_factory=Counter)
    """How often it showed each habit, and how often it could have but did not."""

    def count_decision(self, seconds: float, forced: bool) -> None:
        self.decisions += 1
        self.cpu += seconds
        self.worst_cpu = max(self.worst_cpu, seconds)
        if not forced:
            self.unforced += 1
            self.unforced_cpu += seconds


@dataclass
class Pair:
    scores: tuple[Score, Score] = field(default_factory=lambda: (Score(), Score()))
    deals: int = 0
    records: list[str] = field(default_factory=list)


class _Seated(NamedTuple):
    name: str
    player: Player
    score: Score


def play_pair(match: Match, number: int, teams: Sequence[Sequence[Player]]) -> Pair:
    pair = Pair()
    for sides in match.seatings(number):
        table = tuple(
            _Seated(match.sides[side], teams[side][sides[:seat].count(side)], pair.scores[side])
            for seat, side in enumerate(sides)
        )
        game = _play_game(match, number, table)
        pair.deals += len(game.scored)
        for seat, seated in enumerate(table):
            seated.score.points += game.totals[seat]
            seated.score.moons += sum(deal.board.shooter == seat for deal in game.scored if deal.board)
            seated.score.wins += game.winner == seat
        record = json.loads(write_record(game.rules, game.scored))
        pair.records.append(json.dumps(record | {"players": [seated.name for seated in table]}))
    return pair


def _play_game(match: Match, number: int, table: BySeat[_Seated]) -> Game:
    game = Game(match.rules)
    cycles = match.rules.passing and not match.whole_games
    direction = list(PassDirection)[number % 4] if cycles else game.next_direction
    while True:
        hands = shuffled_hands(f"arena {match.seed} {number} {len(game.scored)}".encode())
        totals = game.totals if match.whole_games else None
        game = _play_deal(_after(game, StartDeal(direction, hands)), table, totals)
        if game.phase is Phase.ENDED or not match.whole_games:
            return game
        direction = game.next_direction


def _play_deal(game: Game, table: BySeat[_Seated], totals: BySeat[int] | None) -> Game:
    deals_played = len(game.scored)
    while game.deal and game.waiting_for:
        seat = game.waiting_for[0]
        game = _after(game, _move(game, table[seat], view_of(game.deal, seat, totals, deals_played)))
    for seat, seated in enumerate(table):
        seated.player.show(view_of(game.scored[-1], seat, totals, deals_played))
    return game


def _move(game: Game, seated: _Seated, view: SeatView) -> Command:
    if isinstance(view, PassView):
        return PassCards(view.seat, game.turn, _timed_choice(seated, view))
    if game.phase is Phase.CHOOSING:
        return ChooseMoon(view.seat, game.turn, seated.player.choose_moon(view))
    [card] = _timed_choice(seated, view)
    return PlayCard(view.seat, game.turn, card)


def _timed_choice(seated: _Seated, view: SeatView) -> tuple[Card, ...]:
    start = seated.player.cpu_seconds()
    cards = seated.player.choose(view)
    forced = not isinstance(view, PassView) and len(view.legal) == 1
    seated.score.count_decision(max(0.0, seated.player.cpu_seconds() - start), forced)
    seated.score.habits.update(habits_in(view, cards))
    return cards


def _after(game: Game, command: Command) -> Game:
    after = advance(game, command)
    assert isinstance(after, Game), f"{command} was refused: {after}"
    return after
