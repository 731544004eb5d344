"""What gRPC alone costs under the `seats` load: a server that only reads a message and writes four."""

import asyncio
import subprocess
import sys
from collections import defaultdict
from collections.abc import AsyncIterator

import grpc
import psutil
import uvloop

from hearts_runtime.process.tasks import in_background

TABLES, SECONDS = 50, 10
MOVE, UPDATE = bytes(100), bytes(200)
_OPTIONS = [("grpc.use_local_subchannel_pool", 1), ("grpc.enable_http_proxy", 0)]


async def serve() -> None:
    tables: defaultdict[int, dict[int, asyncio.Queue[bytes]]] = defaultdict(dict)

    async def session(
        messages: AsyncIterator[bytes], context: "grpc.aio.ServicerContext[bytes, bytes]"
    ) -> None:
        table, seat = await anext(messages := aiter(messages))
        outbox = tables[table][seat] = asyncio.Queue()

        async def read() -> None:
            async for _ in messages:
                for each in tables[table].values():
                    each.put_nowait(bytes([(seat + 1) % 4]) + UPDATE)

        async with in_background(read()):
            while True:
                await context.write(await outbox.get())

    server = grpc.aio.server(options=[("grpc.http2.bdp_probe", 0), ("grpc.enable_channelz", 0)])
    handler: grpc.RpcMethodHandler[bytes, bytes] = grpc.stream_stream_rpc_method_handler(session)
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler("Floor", {"Session": handler})])
    print(server.add_insecure_port("127.0.0.1:0"), flush=True)
    await server.start()
    await server.wait_for_termination()


async def drive(server: psutil.Process, port: int) -> None:
    moves = 0

    async def play(table: int, seat: int) -> None:
        nonlocal moves
        async with grpc.aio.insecure_channel(f"127.0.0.1:{port}", _OPTIONS) as channel:
            call: grpc.aio.StreamStreamCall[bytes, bytes] = channel.stream_stream("/Floor/Session")()
            await call.write(bytes([table, seat]))
            await asyncio.sleep(2)
            if seat == 0:
                await call.write(MOVE)
            async for update in call:
                if update[0] == seat:
                    moves += 1
                    await call.write(MOVE)

    seats = [asyncio.create_task(play(table, seat)) for table in range(TABLES) for seat in range(4)]
    await asyncio.sleep(3)
    moves, before = 0, sum(server.cpu_times()[:2])
    await asyncio.sleep(SECONDS)
    print(
        f"{moves / SECONDS:.0f} moves/s, {1e6 * (sum(server.cpu_times()[:2]) - before) / moves:.0f} µs a move"
    )
    for seat in seats:
        seat.cancel()
    await asyncio.wait(seats)


def main() -> None:
    with subprocess.Popen([sys.executable, __file__, "serve"], stdout=subprocess.PIPE) as server:
        try:
            uvloop.run(drive(psutil.Process(server.pid), int(next(iter(server.stdout or ())))))
        finally:
            server.kill()


if __name__ == "__main__":
    uvloop.run(serve()) if sys.argv[1:] else main()
