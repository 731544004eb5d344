"""GatewayService."""

from dataclasses import dataclass

from hearts.internal.v1 import gateway_service_pb2 as api
from hearts_runtime.rpc.service import Caller
from hearts_table.clocks.outages import Outages


@dataclass(frozen=True)
class GatewayApi:
    outages: Outages

    async def Heartbeat(self, request: api.HeartbeatRequest, _: Caller) -> api.HeartbeatResponse:
        await self.outages.hear_from_gateway(request.name, is_stopping=request.stopping)
        return api.HeartbeatResponse()
