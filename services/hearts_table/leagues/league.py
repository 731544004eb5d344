"""A league, and what each event makes of it."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from hearts.internal.v1 import leagues_pb2 as events
from hearts.internal.v1.leagues_pb2 import LeagueEvent

MAX_MEMBERS = 100
MAX_LEAGUES = 20
"""Of one player."""


class League(NamedTuple):
    league_id: str
    created_at: datetime
    code: str = ""
    name: str = ""
    """In no event, so that an erasure can remove it."""
    named_by: str = ""
    members: Mapping[str, datetime] = {}
    """When each joined. No two joined at the same time."""

    @property
    def by_seniority(self) -> list[str]:
        return sorted(self.members, key=self.members.__getitem__)

    def after(self, event: LeagueEvent, at: datetime) -> "League":
        player_id = event.player_id
        others = {member: since for member, since in self.members.items() if member != player_id}
        match event.kind:
            case events.LEAGUE_EVENT_KIND_FOUNDED:
                return self._replace(
                    created_at=at, code=event.code, named_by=player_id, members={player_id: at}
                )
            case events.LEAGUE_EVENT_KIND_JOINED:
                return self._replace(members=others | {player_id: at})
            case events.LEAGUE_EVENT_KIND_LEFT:
                return self._replace(members=others)
            case events.LEAGUE_EVENT_KIND_REMOVED:
                return self._replace(members=others, code=event.code)
            case events.LEAGUE_EVENT_KIND_RENAMED:
                return self._replace(named_by=player_id)
            case events.LEAGUE_EVENT_KIND_ERASED if player_id == self.named_by:
                return self._replace(members=others, name="", named_by="")
            case events.LEAGUE_EVENT_KIND_ERASED:
                return self._replace(members=others)
            case events.LEAGUE_EVENT_KIND_REPLACED:
                successor = event.other_player_id
                if since := self.members.get(player_id):
                    others[successor] = min(since, others.get(successor, since))
                named_by = successor if player_id == self.named_by else self.named_by
                return self._replace(members=others, named_by=named_by)
        raise ValueError(f"no league's event is of the kind {event.kind}")
