"""Finding players, for the holders of keys."""

import re
import unicodedata
from dataclasses import dataclass
from uuid import UUID

from hearts.v1 import admin_service_pb2 as api
from hearts.v1 import errors_pb2 as reasons
from hearts.v1.act_pb2 import ACT_KIND_REPORT
from hearts.v1.player_service_pb2 import Player
from hearts_locales import Message
from hearts_runtime.auth.accounts import players_meant_by
from hearts_runtime.rpc.fields import Pages
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.store.database import Database
from hearts_wire.times import timestamp

_PAGES = Pages("!?16s", first=(False, bytes(16)), last=(True, b"\xff" * 16))
_ID = re.compile(r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}", re.IGNORECASE)
_EVERY_I = "iIİı"
"""Turkish pairs them differently from English, and few who search will know which a name has."""

_MATCHES = """
    SELECT * FROM (
        SELECT display_name !~ ('^' || %(pattern)s || '$') AS is_partial, player_id FROM hearts.players
        WHERE display_name ~ %(pattern)s
    ) AS match
    WHERE (is_partial, player_id) > (%(is_partial)s, %(player_id)s) ORDER BY 1, 2 LIMIT %(limit)s
"""
_DETAILS = f"""
    SELECT player_id::text, display_name, account_id::text, name_locked, created_at, banned_at,
        erased.erased_at, (SELECT count(*) FROM hearts.seats WHERE player_id = asked.player_id),
        (SELECT count(*) FROM hearts.acts WHERE player_id = asked.player_id AND kind = {ACT_KIND_REPORT})
    FROM unnest(%s::uuid[]) WITH ORDINALITY AS asked (player_id, place)
    LEFT JOIN hearts.players USING (player_id) LEFT JOIN hearts.accounts USING (player_id)
    LEFT JOIN hearts.bans USING (player_id) LEFT JOIN hearts.erased_players AS erased USING (player_id)
    ORDER BY place
"""
_NOTHING_TO_FIND = Message("Give a part of a name, or an id.")


@dataclass(frozen=True)
class PlayerSearch:
    database: Database

    async def page(self, request: api.FindPlayersRequest) -> api.FindPlayersResponse:
        query = unicodedata.normalize("NFC", request.query).strip()
        if not query:
            raise RefusedError(reasons.REASON_INVALID_TEXT, _NOTHING_TO_FIND)
        if _ID.fullmatch(query):
            ids = await players_meant_by(self.database, query)
            known = [each for each in await self._details(ids) if _is_anyone(each)]
            if known:
                return api.FindPlayersResponse(players=known)
        (is_partial, after), size = _PAGES.asked_by(request)
        values = {"pattern": _in_any_case(query), "is_partial": is_partial, "player_id": UUID(bytes=after)}
        found = await self.database.rows(_MATCHES, values | {"limit": size + 1})
        token = _PAGES.token((found[size - 1][0], found[size - 1][1].bytes)) if len(found) > size else ""
        players = await self._details([str(player_id) for _, player_id in found[:size]])
        return api.FindPlayersResponse(players=players, next_page_token=token)

    async def with_id(self, player_id: str) -> api.PlayerDetails:
        return (await self._details([player_id]))[0]

    async def _details(self, player_ids: list[str]) -> list[api.PlayerDetails]:
        found = await self.database.rows(_DETAILS, [player_ids])
        return [
            api.PlayerDetails(
                player=Player(
                    player_id=player_id, display_name=name, account_id=account_id, name_locked=locked
                ),
                create_time=timestamp(came),
                ban_time=timestamp(banned),
                erase_time=timestamp(erased),
                games=games,
                reports=reports,
            )
            for player_id, name, account_id, locked, came, banned, erased, games, reports in found
        ]


def _is_anyone(details: api.PlayerDetails) -> bool:
    return details.HasField("create_time") or details.HasField("ban_time") or details.HasField("erase_time")


def _in_any_case(text: str) -> str:
    """A regular expression, since how the database changes case depends on its locale."""
    cases = (_EVERY_I if each in _EVERY_I else {each, each.lower(), each.upper()} for each in text)
    return "".join(f"(?:{'|'.join(map(re.escape, variants))})" for variants in cases)
