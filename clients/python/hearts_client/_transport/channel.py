"""One gRPC channel to the server, with its services' stubs."""

import asyncio
from contextlib import suppress

import grpc

from hearts.v1.admin_service_pb2_grpc import AdminServiceStub
from hearts.v1.bot_service_pb2_grpc import BotServiceStub
from hearts.v1.league_service_pb2_grpc import LeagueServiceStub
from hearts.v1.player_service_pb2_grpc import PlayerServiceStub
from hearts.v1.scoring_service_pb2_grpc import ScoringServiceStub
from hearts.v1.table_service_pb2_grpc import TableServiceStub
from hearts.v1.tournament_service_pb2_grpc import TournamentServiceStub
from hearts_client._settings import TLS, Settings

_OPTIONS = (
    # gRPC's own back-off grows to two minutes, and a game would stand still long after the server's return.
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    # Despite its name, this is how long one attempt to connect may take.
    ("grpc.min_reconnect_backoff_ms", 3000),
    # Otherwise a new channel would be handed the very connection that it is meant to replace.
    ("grpc.use_local_subchannel_pool", 1),
    # Or all clients of a name with several addresses would go to its first.
    ("grpc.service_config", '{"loadBalancingConfig": [{"pick_first": {"shuffleAddressList": true}}]}'),
)


class Channel:
    def __init__(self, settings: Settings) -> None:
        address = settings.address.removeprefix(TLS)
        is_local = address.startswith(("localhost:", "127.", "[::1]:"))
        options = (*_OPTIONS, ("grpc.enable_http_proxy", int(not is_local)))
        self._channel = (
            grpc.aio.secure_channel(address, settings.tls, options)
            if settings.tls
            else grpc.aio.insecure_channel(address, options)
        )
        self.players = PlayerServiceStub(self._channel)
        self.table = TableServiceStub(self._channel)
        self.tournaments = TournamentServiceStub(self._channel)
        self.leagues = LeagueServiceStub(self._channel)
        self.scoring = ScoringServiceStub(self._channel)
        self.admin = AdminServiceStub(self._channel)
        self.bots = BotServiceStub(self._channel)
        self._is_trusted = False

    def trust(self) -> None:
        """The server on the present connection has shown that it is the guest's own."""
        self._is_trusted = True

    def is_trusted(self) -> bool:
        """Ask before every call: a call is what reconnects, and then anybody may have the port."""
        self._is_trusted &= self._channel.get_state() is grpc.ChannelConnectivity.READY
        return self._is_trusted

    async def connects_within(self, seconds: float) -> bool:
        settled = (grpc.ChannelConnectivity.READY, grpc.ChannelConnectivity.TRANSIENT_FAILURE)
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while (state := self._channel.get_state(try_to_connect=True)) not in settled:
                    await self._channel.wait_for_state_change(state)
        return self._channel.get_state() is grpc.ChannelConnectivity.READY

    def has_failed(self) -> bool:
        """Whether connecting has come to an end, rather than met silence."""
        return self._channel.get_state() is grpc.ChannelConnectivity.TRANSIENT_FAILURE

    async def close_after(self, seconds: float) -> None:
        """Lets the calls under way reach their deadlines: closing would cancel their callers."""
        try:
            await asyncio.sleep(seconds)
        finally:
            await self.close()

    async def close(self) -> None:
        await self._channel.close()
