"""What one command adds to the store."""

from datetime import timedelta
from typing import NamedTuple

from hearts_engine.game import Phase
from hearts_runtime.codec import encode
from hearts_table.actions import bots_awaited
from hearts_table.history import Moment
from hearts_table.views import summary

BOT_PATIENCE = timedelta(seconds=2)
"""How long a bot's move may take before it is asked for again."""


class Request(NamedTuple):
    """A person's command, as far as telling a repeat from a new one goes."""

    player_id: str
    request_id: str
    digest: bytes


class Append(NamedTuple):
    game_id: str
    before: Moment
    moments: list[Moment]
    request: Request | None

    @property
    def after(self) -> Moment:
        return self.moments[-1]

    @property
    def ends_the_game(self) -> bool:
        return self.after.game.phase is Phase.ENDED

    def row(self) -> dict[str, object]:
        """As append.sql reads it."""
        game, at = self.after.game, self.after.at
        row: dict[str, object] = {
            "game_id": self.game_id,
            "expected": self.before.version,
            "expected_at": self.before.at.isoformat(),  # after a restore, one version can be two events
            "events": [_bytea(encode(moment.event)) for moment in self.moments],
            "at": at.isoformat(),
            "ended": self.ends_the_game,
        }
        if bots_awaited(game):
            row["due_at"] = (at + BOT_PATIENCE).isoformat()
        if any(moment.game.phase is not self.before.game.phase for moment in self.moments):
            row["summary"] = _bytea(summary(self.after).SerializeToString())
        if not self.before.version:
            row["seated"] = [occupant.player_id for occupant in game.occupants]
        if self.request:
            row["player_id"], row["request_id"] = self.request.player_id, self.request.request_id
            row["request_digest"] = _bytea(self.request.digest)
        return row


def _bytea(data: bytes) -> str:
    return "\\x" + data.hex()
