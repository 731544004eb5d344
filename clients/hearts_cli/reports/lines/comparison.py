"""An attempt at a deal beside another player's, or beside the game that set its par."""

from __future__ import annotations

from itertools import count
from typing import NamedTuple

from hearts.v1.game_pb2 import ENDING_FINISHED, MODE_PAR, GameView, OpenDeal
from hearts_cli.account.shown_deals import note_if_public
from hearts_cli.display.scores import moon_seat
from hearts_cli.errors import CommandError
from hearts_client import Client
from hearts_engine.game.setup import ENTRANT_SEAT
from hearts_locales import Language, Message

_UNFINISHED = Message("That attempt has not been played to its end.")
_PAR_PENDING = Message("The game that sets par is not over yet. Try again in a little while.")


class Line(NamedTuple):
    """One way through the deal."""

    view: GameView
    deal: OpenDeal

    @staticmethod
    async def of(client: Client, game_id: str, language: Language) -> Line:
        replay = await client.replay(game_id)
        if replay.game.outcome.ending != ENDING_FINISHED:
            raise CommandError(_UNFINISHED.say(language), "NO_FINISHED_DEAL")
        await note_if_public(client, replay.game)
        return Line(replay.game, replay.deals[0])

    @staticmethod
    async def of_par(client: Client, game_id: str, language: Language) -> Line:
        """The id is empty until that game is scored."""
        if not game_id:
            raise CommandError(_PAR_PENDING.say(language), "PAR_PENDING")
        return await Line.of(client, game_id, language)

    @property
    def is_par(self) -> bool:
        return self.view.mode == MODE_PAR

    @property
    def passed(self) -> list[str]:
        return list(self.deal.passes[ENTRANT_SEAT].cards) if self.deal.passes else []

    @property
    def played(self) -> list[str]:
        """The seat's card in each trick."""
        return [trick.cards[(ENTRANT_SEAT - trick.leader) % 4] for trick in self.deal.tricks]

    @property
    def choices(self) -> list[list[str]]:
        """The seat's pass, and then its card in each trick."""
        return [self.passed, *([card] for card in self.played)]

    def held_at(self, trick: int) -> list[str]:
        """The seat's hand as a trick began, where 0 is the pass."""
        if not trick:
            return list(self.deal.hands[ENTRANT_SEAT].cards)
        gone = self.played[: trick - 1]
        return [card for card in self.deal.hands_after_pass[ENTRANT_SEAT].cards if card not in gone]

    def taken_by(self, trick: int) -> int:
        """The points in the tricks that the seat has won, up to that one."""
        return sum(each.points for each in self.deal.tricks[:trick] if each.winner == ENTRANT_SEAT)

    @property
    def points(self) -> int:
        return self.deal.score.points[ENTRANT_SEAT]

    def as_json(self) -> dict[str, object]:
        tricks = [
            {
                "leader": trick.leader,
                "cards": list(trick.cards),
                "winner": trick.winner,
                "points": trick.points,
            }
            for trick in self.deal.tricks
        ]
        player = self.view.occupants[ENTRANT_SEAT]
        return {
            "game_id": self.view.game_id,
            "player_id": player.player_id or None,
            "name": player.display_name,
            "points": self.points,
            "moon_seat": moon_seat(self.deal.score),
            "pass": self.passed,
            "tricks": tricks,
        }


class Comparison(NamedTuple):
    attempt: Line
    other: Line

    @property
    def parts_at(self) -> int | None:
        """The first trick in which the seat chose differently, where 0 is the pass."""
        numbered = zip(count(), self.attempt.choices, self.other.choices)
        return next((trick for trick, chosen, instead in numbered if chosen != instead), None)

    def as_json(self) -> dict[str, object]:
        view = self.attempt.view
        return {
            **({"date": view.daily.day.date} if view.HasField("daily") else {"deal": view.tournament.deal}),
            "seat": ENTRANT_SEAT,
            "parts_at": self.parts_at,
            "attempt": self.attempt.as_json(),
            "par" if self.other.is_par else "other": self.other.as_json(),
        }
