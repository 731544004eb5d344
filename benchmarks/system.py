"""A `hearts up` in a temporary folder, and a guest at its table's port."""

import os
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from uuid import uuid4

import grpc

from hearts.v1.game_pb2 import LEVEL_EASY, PHASE_PASSING, GameView, Rules
from hearts.v1.player_service_pb2 import SignInAsGuestRequest
from hearts.v1.player_service_pb2_grpc import PlayerServiceStub
from hearts.v1.table_service_pb2 import CreateGameRequest, GetGameRequest, PassCardsRequest, PlayCardRequest
from hearts.v1.table_service_pb2_grpc import TableServiceStub
from hearts_launcher.folder import DataFolder
from hearts_launcher.running import RunningSystem

HEARTS = (sys.executable, "-m", "hearts_cli")


class System(NamedTuple):
    data: Path
    address: str
    database_url: str

    @property
    def roster(self) -> RunningSystem:
        return RunningSystem.find(DataFolder(self.data))


@contextmanager
def system(*options: str) -> Iterator[System]:
    """None of the caller's HEARTS_* settings reaches it, so it can only use servers of its own."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("HEARTS_")}
    environment["HEARTS_COMMANDS_PER_MINUTE"] = "600000"  # one guest makes all the calls
    with TemporaryDirectory() as folder:
        data = Path(folder)
        command = [*HEARTS, "up", "--data", folder, "--port", "0", *options]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as up:
            try:
                ready = next((line for line in up.stdout or () if line.startswith("ready grpc=")), None)
                if ready is None:
                    sys.exit("`hearts up` did not start.")
                yield System(
                    data, ready.partition("=")[2].strip(), RunningSystem.find(DataFolder(data)).database_url
                )
            finally:
                up.terminate()


class Guest(NamedTuple):
    channel: grpc.aio.Channel
    player_id: str
    metadata: tuple[tuple[str, str], ...]

    async def play(self, target_score: int) -> str:
        """A game against Easy with the first legal cards. Gives its id."""
        asked = CreateGameRequest(
            request_id=str(uuid4()), level=LEVEL_EASY, rules=Rules(target_score=target_score)
        )
        created = await TableServiceStub(self.channel).CreateGame(asked, metadata=self.metadata)
        return await self.finish(created.game)

    async def finish(self, game: GameView) -> str:
        table, metadata = TableServiceStub(self.channel), self.metadata
        while not game.HasField("outcome"):
            request_id, turn, legal = str(uuid4()), game.turn.number, game.hand.legal_cards
            if legal and game.phase == PHASE_PASSING:
                passed = PassCardsRequest(
                    request_id=request_id, game_id=game.game_id, turn=turn, cards=legal[:3]
                )
                await table.PassCards(passed, metadata=metadata)
            elif legal:
                played = PlayCardRequest(
                    request_id=request_id, game_id=game.game_id, turn=turn, card=legal[0]
                )
                await table.PlayCard(played, metadata=metadata)
            game = (await table.GetGame(GetGameRequest(game_id=game.game_id), metadata=metadata)).game
        return game.game_id


@asynccontextmanager
async def guest_at(address: str) -> AsyncIterator[Guest]:
    async with grpc.aio.insecure_channel(address, [("grpc.enable_http_proxy", 0)]) as channel:
        account = await PlayerServiceStub(channel).SignInAsGuest(SignInAsGuestRequest())
        yield Guest(
            channel, account.player.player_id, (("authorization", f"Bearer {account.access_token.token}"),)
        )


def report(what: str, seconds: Sequence[float], more: str = "") -> None:
    ordered = sorted(seconds)
    median, p99, worst = (1000 * ordered[round(share * (len(ordered) - 1))] for share in (0.5, 0.99, 1))
    figures = f"median {median:5.1f}  p99 {p99:5.1f}  worst {worst:5.1f} ms"
    print(f"{what:44} {len(ordered):5} times  {figures}{more}", flush=True)
