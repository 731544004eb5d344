"""Fills a release 1 system with games in every state, through its API alone."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from google.protobuf.descriptor_pb2 import FileDescriptorSet
from google.protobuf.descriptor_pool import DescriptorPool
from google.protobuf.message_factory import GetMessageClass

from hearts.v1.game_pb2 import GameView
from tests.integration.guest import ONE_DEAL, RPCS, Guest, until
from tests.integration.tables import hosted, play_out, started
from tests.release import make_store

NAMES = ("Ada", "Bo", "Çağla")
HOUR = {"seconds": 3600}

_RELEASED_API = DescriptorPool()
for _file in FileDescriptorSet.FromString(Path(__file__).with_name("api-1.binpb").read_bytes()).file:
    _RELEASED_API.Add(_file)


def as_json(answer):
    """As a client of release 1 reads it, so without the fields that it has gained."""
    released = GetMessageClass(_RELEASED_API.FindMessageTypeByName(answer.DESCRIPTOR.full_name))
    return make_store.as_json(released.FromString(answer.SerializeToString()))


class Command(NamedTuple):
    token: str
    rpc: str
    request: dict
    answer: dict


class RecordingGuest(Guest):
    """Keeps each command that was accepted, with its request id and its answer."""

    def __init__(self, channel, token, commands):
        super().__init__(channel, "en")
        self.token, self._commands = token, commands

    def __getattr__(self, rpc):
        call = super().__getattr__(rpc)
        if "request_id" not in RPCS[rpc].input_type.fields_by_name:
            return call

        async def recorded(**request):
            request["request_id"] = uuid4().hex
            answer = await call(**request)
            self._commands.append(Command(self.token, rpc, request, as_json(answer)))
            return answer

        return recorded


@dataclass
class Contents:
    """What the folder holds. A game is as it stood when release 1 stopped, or when it was opened."""

    tokens: dict[str, str]
    """By player's name, and "operator"."""
    commands: list[Command]
    finished: list[GameView]
    live_against_bots: GameView
    live_with_a_clock: GameView
    finished_daily: GameView
    live_daily: GameView
    waiting_table: GameView
    cursors: dict[str, str]
    """Where a reader of results stood after each game, by game id and in order."""

    @property
    def date(self) -> str:
        return self.finished_daily.daily.day.date

    def guest(self, channel, name) -> Guest:
        guest = Guest(channel, "en")
        guest.token = self.tokens[name]
        return guest


def in_mid_trick(view):
    return len(view.deal.tricks) >= 3 and view.turn.seats == [view.seat]


async def fill(channel, operator_key, games_so_far) -> Contents:
    commands = []
    accounts = [await Guest.at(channel, name=name) for name in NAMES]
    tokens = {name: account.token for name, account in zip(NAMES, accounts, strict=True)}
    tokens["operator"] = operator_key
    ada, bo, cagla, operator = (RecordingGuest(channel, token, commands) for token in tokens.values())

    seated = await operator.SeatPlayers(player_ids=[accounts[0].id, "", accounts[1].id, ""])
    await operator.AbortGame(game_id=seated.game.game_id)
    given_up = await ada.new_game()
    await ada.LeaveGame(game_id=given_up.game_id)
    finished = [seated.game, given_up, await _with_a_hint(ada), await _with_a_leaver(ada, bo)]
    finished_daily = await ada.play_until((await ada.StartDaily()).game)

    live_daily = await bo.play_until((await bo.StartDaily()).game, in_mid_trick)
    against_bots = await cagla.play_until(await cagla.new_game(rules={"target_score": 27}), in_mid_trick)
    with_a_clock = await started(ada, bo, cagla, rules=ONE_DEAL, turn_time=HOUR)
    await play_out(
        with_a_clock, ada, bo, cagla, stop=lambda view: view.deal.tricks and view.turn.seats == [0]
    )
    waiting_table = await hosted(cagla, rules=ONE_DEAL)

    async def every_result():
        page = await operator.FollowResults(page_size=100)
        return page if len(page.results) == games_so_far + len(finished) + len(("the daily", "par")) else None

    page = await until(every_result)
    cursors = {
        result.game_id: cursor for result, cursor in zip(page.results, page.result_cursors, strict=True)
    }
    return Contents(
        tokens,
        commands,
        finished,
        against_bots,
        with_a_clock,
        finished_daily,
        live_daily,
        waiting_table,
        cursors,
    )


async def _with_a_hint(player):
    game = await player.new_game(level="LEVEL_EASY", rules=ONE_DEAL)
    await player.hint(await player.play_until(game, in_mid_trick))
    return await player.play_until(game)


async def _with_a_leaver(host, friend):
    """Hints are allowed to keep it unrated, since an upgrade takes away what such a game was once worth."""
    game = await hosted(host, friend, rules=ONE_DEAL | {"passing": False}, hints_allowed=True)
    await friend.AddEntropy(game_id=game.game_id, seed_hash=game.next_seed_hash, entropy=b"a friend's")
    await host.StartGame(game_id=game.game_id)
    await play_out(game, host, friend, stop=lambda view: view.deal.tricks and view.turn.seats == [0])
    await friend.LeaveGame(game_id=game.game_id)
    return await host.play_until(game)


async def read_everything(channel, contents: Contents) -> dict[str, object]:
    """Each player's answer to each question about the past, by a label that names both."""
    live = contents.live_against_bots, contents.live_with_a_clock, contents.live_daily, contents.waiting_table
    own_pages = [
        (rpc, {}) for rpc in ("GetPlayer", "ListGames", "ListResults", "GetStatistics", "ListRatings")
    ]
    own_pages += [(rpc, {"date": contents.date}) for rpc in ("GetDaily", "ListDailyRanks")]
    answers = {}
    for name in NAMES:
        player = contents.guest(channel, name)
        for rpc, request in own_pages:
            answers[f"{name} {rpc}"] = as_json(await getattr(player, rpc)(**request))
        for game in (*contents.finished, contents.finished_daily, *live):
            if game.HasField("daily") and name == "Çağla":
                continue  # she has not played that day's deal, so it is hidden from her
            if game is contents.finished_daily and name == "Bo":
                continue  # and he has not finished it
            answers[f"{name} GetGame {game.game_id}"] = as_json(await player.view(game))
            answers[f"{name} Watch {game.game_id}"] = list(map(as_json, await player.updates(game)))
    ada, operator = contents.guest(channel, "Ada"), contents.guest(channel, "operator")
    for game_id in contents.cursors:
        replay = await ada.ReplayGame(game_id=game_id)
        answers[f"ReplayGame {game_id}"] = as_json(replay)
        if replay.game.scores:
            answers[f"ExportGame {game_id}"] = (await ada.ExportGame(game_id=game_id)).record
    answers["FollowResults"] = as_json(await operator.FollowResults(page_size=100))
    return answers
