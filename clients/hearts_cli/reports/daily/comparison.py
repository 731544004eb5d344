"""An attempt at a day's deal beside the game that set its par."""

from __future__ import annotations

from itertools import count
from typing import NamedTuple

from hearts.v1.game_pb2 import ENDING_FINISHED, MODE_DAILY, GameView, OpenDeal
from hearts.v1.scoring_service_pb2 import GetDailyResponse
from hearts.v1.table_service_pb2 import ReplayGameResponse
from hearts_cli.display.scores import moon_seat
from hearts_cli.errors import CommandError
from hearts_cli.reports.daily.attempts import Attempt, attempts_at
from hearts_client import Client
from hearts_engine.game.setup import ENTRANT_SEAT
from hearts_locales import Language, Message

_NO_ATTEMPT = Message("Finish that day's deal first: `hearts play --daily --date {date}`.")
_NOT_AN_ATTEMPT = Message("That game is not an attempt at a day's deal.")
_UNFINISHED = Message("That attempt has not been played to its end.")
_PAR_PENDING = Message("The game that sets par is not over yet. Try again in a little while.")


class Line(NamedTuple):
    """One way through the day's deal."""

    view: GameView
    deal: OpenDeal

    @staticmethod
    def of(replay: ReplayGameResponse) -> Line:
        return Line(replay.game, replay.deals[0])

    @property
    def choices(self) -> list[list[str]]:
        """The seat's pass, and then its card in each trick."""
        cards = [[trick.cards[(ENTRANT_SEAT - trick.leader) % 4]] for trick in self.deal.tricks]
        return [list(self.deal.passes[ENTRANT_SEAT].cards), *cards]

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
        return {
            "game_id": self.view.game_id,
            "points": self.points,
            "moon_seat": moon_seat(self.deal.score),
            "pass": self.choices[0],
            "tricks": tricks,
        }


class Comparison(NamedTuple):
    attempt: Line
    par: Line

    @staticmethod
    async def of(client: Client, date: str, game_id: str, wait: float, language: Language) -> Comparison:
        """Without a game's id: the player's first attempt at the day, or else their latest practice."""
        figures = None
        if not game_id:
            figures = await client.daily(date, wait=wait)
            first = Attempt.scored_as(figures.result)
            game_id = first.game_id if first else await _latest_practice(client, figures, language)
        attempt = await client.replay(game_id)
        if attempt.game.mode != MODE_DAILY:
            raise CommandError(_NOT_AN_ATTEMPT.say(language), "NOT_AN_ATTEMPT")
        if attempt.game.outcome.ending != ENDING_FINISHED:
            raise CommandError(_UNFINISHED.say(language), "NO_FINISHED_DEAL")
        figures = figures or await client.daily(attempt.game.daily.day.date, wait=wait)
        if not figures.par_game_id:
            raise CommandError(_PAR_PENDING.say(language), "PAR_PENDING")
        return Comparison(Line.of(attempt), Line.of(await client.replay(figures.par_game_id)))

    @property
    def parts_at(self) -> int | None:
        """The first trick in which the seat chose differently, where 0 is the pass."""
        numbered = zip(count(), self.attempt.choices, self.par.choices)
        return next((trick for trick, chosen, instead in numbered if chosen != instead), None)

    def as_json(self) -> dict[str, object]:
        return {
            "date": self.attempt.view.daily.day.date,
            "seat": ENTRANT_SEAT,
            "parts_at": self.parts_at,
            "attempt": self.attempt.as_json(),
            "par": self.par.as_json(),
        }


async def _latest_practice(client: Client, figures: GetDailyResponse, language: Language) -> str:
    for attempt in await attempts_at(client, figures.day.date):
        if attempt.outcome.ending == ENDING_FINISHED:
            return attempt.game_id
    raise CommandError(_NO_ATTEMPT.say(language, date=figures.day.date), "NO_FINISHED_ATTEMPT")
