"""GatewayService."""

from collections.abc import AsyncIterable, AsyncIterator
from dataclasses import dataclass, field

from hearts.internal.v1 import gateway_service_pb2 as api
from hearts_runtime.rpc.service import Caller
from hearts_table.clocks.outages import Outages
from hearts_table.streams.outbox import Outboxes
from hearts_table.streams.relay import Relay, Strangers
from hearts_table.streams.session import Sessions


@dataclass(frozen=True)
class GatewayApi:
    outages: Outages
    sessions: Sessions
    outboxes: Outboxes
    max_message_bytes: int
    strangers: Strangers = field(default_factory=dict)

    async def Heartbeat(self, request: api.HeartbeatRequest, _: Caller) -> api.HeartbeatResponse:
        await self.outages.hear_from_gateway(request.name, is_stopping=request.stopping)
        return api.HeartbeatResponse()

    def Relay(self, requests: AsyncIterable[api.RelayRequest], caller: Caller) -> AsyncIterator[bytes]:
        return Relay(self.sessions, self.outboxes, self.strangers, caller).serve(
            requests, self.max_message_bytes
        )
