"""Founding, joining and running leagues."""

from uuid import uuid4

from hearts.v1 import league_service_pb2 as api
from hearts_client._calls.base import PlayerCalls
from hearts_client._links import code_in


class LeagueCalls(PlayerCalls):
    async def create_league(self, name: str) -> api.League:
        """Founds a league, which the player owns. Friends join with its `code`."""
        request = api.CreateLeagueRequest(request_id=uuid4().hex, name=name)
        return (await self._connection.call(lambda channel: channel.leagues.CreateLeague, request)).league

    async def league(self, code: str) -> api.League:
        """By its code or link or, for a member, its id. Only a member is told more than its name and size."""
        request = api.GetLeagueRequest(league=code_in(code, "league"))
        found = await self._connection.call(
            lambda channel: channel.leagues.GetLeague, request, waits_out_limits=False
        )
        return found.league

    async def leagues(self) -> list[api.League]:
        """The player's, in the order in which they joined."""
        request = api.ListLeaguesRequest()
        listed = await self._connection.call(lambda channel: channel.leagues.ListLeagues, request)
        return list(listed.leagues)

    async def join_league(self, code: str) -> api.League:
        """By its code or link. For a member it changes nothing."""
        request = api.JoinLeagueRequest(request_id=uuid4().hex, code=code_in(code, "league"))
        joined = await self._connection.call(
            lambda channel: channel.leagues.JoinLeague, request, waits_out_limits=False
        )
        return joined.league

    async def leave_league(self, league_id: str) -> None:
        """An owner hands the league to its longest member. The last to leave ends it."""
        request = api.LeaveLeagueRequest(request_id=uuid4().hex, league_id=league_id)
        await self._connection.call(lambda channel: channel.leagues.LeaveLeague, request)

    async def rename_league(self, league_id: str, name: str) -> api.League:
        """As its owner."""
        request = api.RenameLeagueRequest(request_id=uuid4().hex, league_id=league_id, name=name)
        return (await self._connection.call(lambda channel: channel.leagues.RenameLeague, request)).league

    async def remove_member(self, league_id: str, player_id: str) -> api.League:
        """As its owner. The league gets a new `code`, so that the old one does not bring them back."""
        request = api.RemoveMemberRequest(request_id=uuid4().hex, league_id=league_id, player_id=player_id)
        return (await self._connection.call(lambda channel: channel.leagues.RemoveMember, request)).league
