"""The mistakes in a player's last games, from those games' reviews."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby, pairwise
from typing import NamedTuple

from hearts.v1.game_pb2 import GameSummary
from hearts_engine.events import CardPlayed, CardsPassed
from hearts_engine.game.state import Game
from hearts_runtime.store.reader import Reader
from hearts_table.bots.reviews import MAX_DEALS, Choice, Judged, Reviews, Subject, choices_of
from hearts_table.games.history import BEFORE_CREATION, Moment, read_after
from hearts_table.store.listing import Listing

MAX_GAMES = 10
LOOKED_THROUGH = 2000
"""Of a player's newest games, to find those."""
SECONDS = 10


class Mistake(NamedTuple):
    game_id: str
    game: Game
    ended_at: datetime
    judged: Judged


class Findings(NamedTuple):
    mistakes: list[Mistake]
    """Those of the deals that are judged, the newest game first."""
    games: int
    deals: int
    judged_deals: int


@dataclass(frozen=True)
class Mistakes:
    reader: Reader
    listing: Listing
    reviews: Reviews

    async def of(self, player_id: str, max_games: int) -> Findings:
        """With what has been judged after `SECONDS`. The next call goes on from there."""
        deadline = asyncio.get_running_loop().time() + SECONDS
        subjects, ended_at = [], {}
        for line in await self._last_games(player_id, max_games):
            if moments := await read_after(self.reader, line.game_id, BEFORE_CREATION):
                subjects.append(
                    Subject(line.game_id, moments[-1].game, await _own_choices(moments, player_id))
                )
                ended_at[line.game_id] = moments[-1].at
        verdicts = await self.reviews.verdicts(subjects, deadline)

        mistakes, deals, judged_deals = [], 0, 0
        for subject in subjects:
            game_id, game, choices = subject
            for _, of_a_deal in groupby(choices, lambda choice: choice.deal):
                places = {subject.place_of(choice): choice for choice in of_a_deal}
                deals += 1
                if all(place in verdicts for place in places):
                    judged_deals += 1
                    mistakes += [
                        Mistake(game_id, game, ended_at[game_id], Judged(choice, verdicts[place]))
                        for place, choice in places.items()
                        if verdicts[place].mistake
                    ]
        return Findings(mistakes, len(subjects), deals, judged_deals)

    async def _last_games(self, player_id: str, most: int) -> list[GameSummary]:
        found, seen = [], 0
        async for line in self.listing.all(player_id):
            if _shows_their_habits(line):
                found.append(line)
            if len(found) == most or (seen := seen + 1) == LOOKED_THROUGH:
                break
        return found


def _shows_their_habits(line: GameSummary) -> bool:
    """Practice is played with known cards."""
    is_practice = line.lesson or line.daily.practice or line.tournament.practice or line.HasField("origin")
    is_over = line.HasField("outcome") and line.finished_deals > 0
    return is_over and not (is_practice or line.voided or line.occupants[line.seat].by_program)


async def _own_choices(moments: Sequence[Moment], player_id: str) -> list[Choice]:
    game, own = moments[-1].game, set(_own_moves(moments, player_id))
    seat, choices = game.seat_of(player_id), []
    assert seat is not None
    for deal in range(1, len(game.scored) + 1)[-MAX_DEALS:]:
        choices += [choice for choice in choices_of(game, seat, deal) if (deal, choice.trick) in own]
        await asyncio.sleep(0)  # games go on between deals
    return choices


def _own_moves(moments: Sequence[Moment], player_id: str) -> Iterator[tuple[int, int]]:
    """The deal and trick of each move that the player made themselves, without a hint."""
    for before, moment in pairwise(moments):
        move, game = moment.event, before.game
        if (
            isinstance(move, CardsPassed | CardPlayed)
            and game.occupants[move.seat].player_id == player_id
            and not (move.author.bot or game.hint_this_turn(move.seat))
        ):
            board = game.deal.board if game.deal else None
            yield len(game.scored) + 1, len(board.tricks) + 1 if board else 0
