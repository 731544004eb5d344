"""What one command adds to the store."""

from datetime import datetime, timedelta
from typing import NamedTuple

from hearts_engine.game.state import Game, Phase
from hearts_runtime.store.codec import encode
from hearts_table.actions import bots_awaited
from hearts_table.history import Moment
from hearts_table.views import summary

BOT_PATIENCE = timedelta(seconds=2)
"""How long a bot's move may take before it is asked for again."""

QUICK_DOOR = "quick"
"""Doors are unique, so strangers who come at the same moment cannot end up in two lobbies."""


class Request(NamedTuple):
    """A caller's command, as far as telling a repeat from a new one goes."""

    player_id: str
    request_id: str
    digest: bytes


class Append(NamedTuple):
    game_id: str
    before: Moment
    moments: list[Moment]
    request: Request | None
    cause: str = ""
    """The id of that request, or of the one that set the bots going."""

    def row(self) -> dict[str, object]:
        """As append.sql reads it."""
        after = self.moments[-1]
        before, game = self.before.game, after.game
        row: dict[str, object] = {
            "game_id": self.game_id,
            "expected": self.before.version,
            "expected_at": self.before.at,  # after a restore, one version can be two events
            "events": [_bytea(encode(moment.event)) for moment in self.moments],
            "at": after.at,
            "ended": game.phase is Phase.ENDED,
        }
        if due_at := _due_at(after):
            row["due_at"] = due_at
        if door := _door(game):
            row["door"] = door
        if len(self.moments) > 1 or game.phase is not before.phase:
            row["summary"] = _bytea(summary(after).SerializeToString())
        if game.ending or game.occupants is not before.occupants:
            row["created_at"] = after.created_at
            row["seated"], row["unseated"] = _newcomers(before, game), _newcomers(game, before)
        if game.ending:
            row["released"] = [person for person, _ in game.occupants]
        if self.request:
            row["player_id"], row["request_id"] = self.request.player_id, self.request.request_id
            row["request_digest"] = _bytea(self.request.digest)
        return row


def _due_at(now: Moment) -> datetime | None:
    """When the game next needs the server."""
    if lobby := now.game.lobby:
        return lobby.starts_at or lobby.expires_at
    return now.at + BOT_PATIENCE if bots_awaited(now.game) else now.deadline


def _door(game: Game) -> str | None:
    if not game.lobby:
        return None
    return game.lobby.invite_code or (None if game.lobby.complete else QUICK_DOOR)


def _newcomers(before: Game, after: Game) -> list[str | None]:
    return [person if person and before.seat_of(person) is None else None for person, _ in after.occupants]


def _bytea(data: bytes) -> str:
    return "\\x" + data.hex()
