"""Players' reports of names and games, which go into the log."""

from dataclasses import dataclass

from hearts.internal.v1.acts_pb2 import StoredAct
from hearts.v1 import errors_pb2 as reasons
from hearts.v1.act_pb2 import ACT_KIND_REPORT, ACTOR_PLAYER, COMPLAINT_NAME, Complaint
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.acts import read_acts
from hearts_table.games.registry import Games
from hearts_table.moderation.acts import Acts
from hearts_table.store.writer import RequestKey

# A new name can be reported afresh.
_EARLIER = """
    other_player_id = %(by)s AND player_id IS NOT DISTINCT FROM %(player_id)s::uuid
    AND game_id IS NOT DISTINCT FROM %(game_id)s::uuid
    AND name_before = coalesce((SELECT display_name FROM hearts.players WHERE player_id = acts.player_id), '')
"""


@dataclass(frozen=True)
class Reports:
    acts: Acts
    games: Games

    async def add(
        self, complaint: Complaint.ValueType, player_id: str, game_id: str, key: RequestKey
    ) -> None:
        is_known = complaint and complaint in Complaint.values()
        if (
            not is_known
            or not (player_id if complaint == COMPLAINT_NAME else game_id)
            or player_id == key.player_id
        ):
            raise RefusedError(reasons.REASON_INVALID_REPORT)
        if player_id:
            await self.acts.players.with_id(player_id)
        if game_id:
            game = (await self.games.latest(game_id)).game
            if player_id and game.seat_of(player_id) is None:
                raise RefusedError(reasons.REASON_INVALID_REPORT)
        act = StoredAct(
            kind=ACT_KIND_REPORT,
            actor=ACTOR_PLAYER,
            player_id=player_id,
            game_id=game_id,
            other_player_id=key.player_id,
            complaint=complaint,
        )
        async with self.acts.recording(key) as log:
            about = {"by": key.player_id, "player_id": player_id or None, "game_id": game_id or None}
            if not log.is_repeat and act not in [
                each.act for each in await read_acts(log.rows, _EARLIER, about)
            ]:
                await log.add(act)
