"""Tells the table service that this gateway is answering, so that nobody's time runs out while it is not."""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import grpc

from hearts.internal.v1.gateway_service_pb2 import HeartbeatRequest
from hearts.internal.v1.gateway_service_pb2_grpc import GatewayServiceStub
from hearts_runtime.auth.gateway import PROOF, GatewayKey
from hearts_runtime.process.tasks import in_background, repeat
from hearts_runtime.rpc.channels import Replicas

SECONDS = 1


@asynccontextmanager
async def beating(tables: Replicas, key: GatewayKey, address: str) -> AsyncIterator[None]:
    name = f"{socket.gethostname()} {address}"

    async def beat(*, stopping: bool = False) -> None:
        with suppress(grpc.aio.AioRpcError):  # the table then counts an outage, which is true enough
            request = HeartbeatRequest(name=name, stopping=stopping)
            table = GatewayServiceStub(tables.channel())
            await table.Heartbeat(request, metadata=((PROOF, key.proof),), timeout=SECONDS)

    async with in_background(repeat(beat, SECONDS)):
        yield
    await beat(stopping=True)
