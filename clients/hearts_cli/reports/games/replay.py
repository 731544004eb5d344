"""A game to look back on: its cards, and the points that they were given."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from hearts.v1.game_pb2 import Origin, TournamentDeal
from hearts_cli.display.text import json_name
from hearts_cli.reports.games.notes import MOON_CHOICE, PASS, MovedFor, Notes
from hearts_engine.events import Ending
from hearts_engine.game.setup import FROM_NOTHING, Start
from hearts_engine.game.state import Game
from hearts_engine.play.cards import Card, Cards
from hearts_engine.play.deal import Deal
from hearts_engine.play.rules import Rules
from hearts_engine.play.seats import SEATS, BySeat, Seat, added


class Play(NamedTuple):
    before: Deal
    seat: Seat
    card: Card

    @property
    def legal(self) -> Cards:
        return self.before.options(self.seat).legal


def plays_of(deal: Deal) -> Iterator[Play]:
    if deal.board is not None:
        before = deal._replace(moon_choice=None).after_exchange()
        for seat, card in deal.board.plays():
            yield Play(before, seat, card)
            before = before.after_play(seat, card)


class ScoredDeal(NamedTuple):
    """The points are kept apart from the cards, because a server's points are never worked out again."""

    cards: Deal
    trick_points: Sequence[int]
    """For each trick that has been taken."""
    points: BySeat[int]
    """What the deal cost each seat, or has cost it so far."""
    moon_seat: Seat | None

    @staticmethod
    def by_its_rules(deal: Deal) -> ScoredDeal:
        if deal.board is None:
            return ScoredDeal(deal, (), deal.points, None)
        trick_points = tuple(deal.rules.scoring.value(trick.cards) for trick in deal.board.tricks)
        return ScoredDeal(deal, trick_points, deal.points, deal.board.shooter)

    @staticmethod
    def by_its_tricks(deal: Deal, trick_points: Sequence[int]) -> ScoredDeal:
        """A deal that has no score yet: each seat has the points of the tricks that it took."""
        return ScoredDeal(deal, trick_points, _taken(deal, trick_points), None)

    def taken_before(self, trick: int) -> BySeat[int]:
        """Tricks are counted from 1."""
        return _taken(self.cards, self.trick_points[: trick - 1])

    def after(self, cards: int) -> ScoredDeal:
        """The deal as it stood after that many cards."""
        deal = [*(play.before for play in plays_of(self.cards)), self.cards][cards]
        taken, to_come = self.trick_points[: cards // 4], self.trick_points[cards // 4 :]
        if deal.board and deal.board.shooter is not None and (any(to_come) or self.cards.moon_choice):
            # The moon is shot, but the J♦ or the shooter's choice is yet to change its points.
            return self._replace(cards=deal, trick_points=taken, points=deal.points)
        if any(to_come):
            return ScoredDeal.by_its_tricks(deal, taken)
        return self._replace(cards=deal, trick_points=taken)


def _taken(deal: Deal, trick_points: Sequence[int]) -> BySeat[int]:
    """What each seat took in the deal's first tricks, whose points are given."""
    taken = [0] * len(SEATS)
    for trick, points in zip(deal.board.tricks if deal.board else (), trick_points, strict=False):
        taken[trick.winner] += points
    return tuple(taken)


class Replay(NamedTuple):
    deals: Sequence[ScoredDeal]
    totals: BySeat[int]
    winner: Seat | None
    names: Sequence[str] = ()
    """Empty for a record, whose notes may have them."""
    is_against_par: bool = False
    """A daily or a tournament's deal, which has no winner."""
    cut_short: Ending | None = None
    why_cut_short: str = ""
    notes: Notes = Notes()
    tied: Sequence[Seat] = ()
    """The seats that share first place, if the game ended without a winner."""
    start: Start = FROM_NOTHING
    origin: Origin | None = None
    """Set for a stored game that tried a deal again."""
    tournament: TournamentDeal | None = None

    @staticmethod
    def of_a_record(game: Game) -> Replay:
        deals = [ScoredDeal.by_its_rules(deal) for deal in game.deals]
        lowest = tuple(seat for seat in SEATS if game.totals[seat] == min(game.totals))
        tied = lowest if game.is_decided and game.winner is None else ()
        return Replay(deals, game.totals, game.winner, tied=tied, start=game.start)

    @property
    def rules(self) -> Rules:
        return self.deals[0].cards.rules

    @property
    def target(self) -> int | None:
        return None if self.rules.deals else self.rules.target_score

    @property
    def course(self) -> list[BySeat[int]]:
        """The totals after each finished deal."""
        points = (deal.points for deal in self.deals if deal.cards.is_finished)
        return list(accumulate(points, added, initial=self.start.totals))[1:]

    @property
    def cards_played(self) -> int:
        return sum(len(deal.cards.board.played) for deal in self.deals if deal.cards.board)

    def moved_for(self, deal: int) -> list[MovedFor]:
        """Those of the notes that fit a move of this deal, which is counted from 1."""
        cards = self.deals[deal - 1].cards
        moves = {(seat, PASS) for seat in SEATS if cards.passes[seat]}
        moves |= {
            (seat, play) for play, (seat, _) in enumerate(cards.board.plays() if cards.board else (), 1)
        }
        if cards.moon_choice and (shooter := self.deals[deal - 1].moon_seat) is not None:
            moves.add((shooter, MOON_CHOICE))
        return [
            each for each in self.notes.moved_for if each.deal == deal and (each.seat, each.play) in moves
        ]

    def number_shown(self, deal: int) -> int:
        """A tournament's game has one deal, which goes by its number in the tournament."""
        return self.tournament.deal if self.tournament else deal

    def totals_after(self, deals: int) -> BySeat[int]:
        return reduce(added, (deal.points for deal in self.deals[:deals]), self.start.totals)

    def after(self, cards: int) -> Replay:
        """The game as it stood after that many cards. After a deal's last card the next is not yet dealt."""
        finished, rest = divmod(cards, 52)
        deals = list(self.deals[:finished])
        if rest or not finished:
            deals.append(self.deals[finished].after(rest))
        elif finished == len(self.deals):
            return self
        return self._replace(deals=deals, totals=self.totals_after(finished), winner=None, tied=())

    def as_json(self, *, legal: bool, position: bool) -> dict[str, object]:
        notes = self.notes
        described: dict[str, object] = {
            "deals": [
                _deal_as_json(deal, self.moved_for(number), legal)
                for number, deal in enumerate(self.deals, 1)
            ],
            "totals": self.totals,
            "course": self.course,
            "winner": self.winner,
            "tied": self.tied,
            "rules": asdict(self.rules),
            "proved": all(deal.cards.shuffle for deal in self.deals),
        }
        if notes.seats:
            seats = [{"player_id": each.player_id or None, "name": each.name} for each in notes.seats]
            described |= {
                "game_id": notes.game_id,
                "label": notes.label or None,
                "voided": notes.voided,
                "seats": seats,
            }
        if self.cut_short:
            described["cut_short"] = json_name(self.cut_short)
        if position:
            described["position"] = _position_as_json(self.deals[-1].cards)
        return described


def _deal_as_json(deal: ScoredDeal, moved_for: Sequence[MovedFor], legal: bool) -> dict[str, object]:
    described: dict[str, object] = {
        "pass": deal.cards.direction,
        "points": deal.points,
        "moon_seat": deal.moon_seat,
        "moon": deal.cards.moon,
        "finished": deal.cards.is_finished,
        "proved": deal.cards.shuffle is not None,
    }
    if moved_for:
        described["moved_for"] = [{"seat": each.seat, "play": each.play, "by": each.by} for each in moved_for]
    return described | {"legal": [str(play.legal) for play in plays_of(deal.cards)]} if legal else described


def _position_as_json(deal: Deal) -> dict[str, object]:
    board = deal.board
    to_play = board.trick.to_play if board and not board.is_finished else None
    return {
        "hands": [str(hand) for hand in deal.hands],
        "trick": " ".join(card.code for card in board.trick.cards) if board else "",
        "to_play": to_play,
        "legal": "" if to_play is None else str(deal.options(to_play).legal),
        "hearts_broken": bool(board and board.hearts_broken),
    }
