"""The log of acts in a running service: who hears of a new act, and reading it a page at a time."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from hearts.v1 import act_pb2 as api
from hearts.v1.admin_service_pb2 import ListActsRequest, ListActsResponse
from hearts_runtime.auth.access import Role
from hearts_runtime.auth.accounts import players_meant_by
from hearts_runtime.auth.revocations import KINDS, Revocations
from hearts_runtime.process.tasks import logging_failure
from hearts_runtime.rpc.fields import Pages
from hearts_runtime.store.acts import read_acts
from hearts_runtime.store.database import Database
from hearts_table.accounts.players import Players
from hearts_table.moderation.erasure_list import ErasureList
from hearts_table.moderation.log import OpenLog, open_log
from hearts_table.store.writer import RequestKey
from hearts_wire.times import timestamp

ACTORS = {
    Role.PLAYER: api.ACTOR_PLAYER,
    Role.OPERATOR: api.ACTOR_OPERATOR,
    Role.BACKEND: api.ACTOR_BACKEND,
    Role.SUPPORT: api.ACTOR_SUPPORT,
}
_PAGES = Pages("!i", first=(2**31 - 1,))


@dataclass(frozen=True)
class Acts:
    database: Database
    players: Players
    revocations: Revocations
    erasure_list: ErasureList | None
    _one_act: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Acts wait their turn here, where they hold none of the connections that games need."""

    @asynccontextmanager
    async def recording(self, key: RequestKey | None = None) -> AsyncIterator[OpenLog]:
        async with self._one_act, open_log(self.database, key) as log:
            yield log
        urgent = [act for act in log.added if act.kind in (*KINDS, api.ACT_KIND_VOID)]
        for act in urgent:
            for player_id in {act.player_id, act.other_player_id}:
                await self.revocations.announce(player_id)
        if urgent and self.erasure_list:
            await logging_failure(self.erasure_list.catch_up())  # which is tried again every second

    async def page(self, request: ListActsRequest) -> ListActsResponse:
        """The request's `game_id` has been checked."""
        people = await players_meant_by(self.database, request.player_id) if request.player_id else []
        (before,), size = _PAGES.asked_by(request)
        conditions = {
            "number < %(before)s AND number > %(after)s": True,
            "(player_id = ANY(%(people)s::uuid[]) OR other_player_id = ANY(%(people)s::uuid[]))": people,
            "game_id = %(game_id)s": request.game_id,
            "kind = %(kind)s::integer": request.kind,
        }
        where = " AND ".join(condition for condition, applies in conditions.items() if applies)
        values = {"people": people, "game_id": request.game_id, "kind": request.kind}
        found = await read_acts(
            self.database.rows,
            f"{where} ORDER BY number DESC LIMIT %(limit)s",
            values | {"before": before, "after": request.after_number, "limit": size + 1},
        )
        names = (await self.players.names_of(each.act.player_id for each in found)).people
        acts = [
            api.Act(
                number=number,
                act_time=timestamp(at),
                kind=act.kind,
                actor=act.actor,
                player_id=act.player_id,
                game_id=act.game_id,
                other_player_id=act.other_player_id,
                name_before=name_before,
                display_name=names.get(act.player_id, ""),
                locked=act.locked,
                complaint=act.complaint,
                note=note,
            )
            for number, at, act, name_before, note in found[:size]
        ]
        return ListActsResponse(
            acts=acts, next_page_token=_PAGES.token((acts[-1].number,)) if len(found) > size else ""
        )
