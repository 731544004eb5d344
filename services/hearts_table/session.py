"""The commands of one `Session` stream."""

import asyncio
from collections.abc import AsyncIterable, Awaitable, Callable
from typing import Protocol

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import table_service_pb2 as api
from hearts_runtime.refusals import RefusedError, refusal_for
from hearts_runtime.rpc import Caller
from hearts_runtime.tokens import Tokens
from hearts_table.limits import Limits, past
from hearts_table.outbox import Outbox
from hearts_wire.times import duration

MAX_UNANSWERED = 4096
"""With this many moves under way a session is not read, which slows its client down."""


class Calls(Protocol):
    """A session does nothing of its own: each command is one of these."""

    async def PassCards(self, request: api.PassCardsRequest, caller: Caller) -> api.PassCardsResponse: ...
    async def PlayCard(self, request: api.PlayCardRequest, caller: Caller) -> api.PlayCardResponse: ...
    async def AddEntropy(self, request: api.AddEntropyRequest, caller: Caller) -> api.AddEntropyResponse: ...
    async def follow(self, request: api.WatchRequest, caller: Caller, outbox: Outbox, tag: int) -> None: ...


class Session:
    def __init__(self, calls: Calls, tokens: Tokens, limits: Limits, opener: Caller, outbox: Outbox) -> None:
        self._calls = calls
        self._tokens = tokens
        self._limits = limits
        self._opener = opener
        self._outbox = outbox
        self._watches: dict[int, asyncio.Task[None]] = {}
        self._room = asyncio.Semaphore(MAX_UNANSWERED)

    async def run(self, requests: AsyncIterable[api.SessionRequest]) -> None:
        """Until the client has closed its side, every move has its answer and every watch is over."""
        async with asyncio.TaskGroup() as tasks:
            try:
                async for request in requests:
                    if len(request.commands) > self._limits.settings.max_batch_commands:
                        raise past("max_batch_commands", reasons.REASON_BATCH_TOO_LARGE)
                    for command in request.commands:
                        await self._start(command, tasks)
            except RefusedError as refusal:
                self._outbox.close(refusal)

    async def _start(self, command: api.SessionCommand, tasks: asyncio.TaskGroup) -> None:
        kind = command.WhichOneof("command")
        if kind in ("watch", "unwatch") and (earlier := self._watches.pop(command.tag, None)):
            earlier.cancel()
        if kind == "watch":
            self._watches[command.tag] = tasks.create_task(self._as_its_caller(command, self._watch))
        elif kind != "unwatch":
            await self._room.acquire()
            move = tasks.create_task(self._as_its_caller(command, self._move))
            move.add_done_callback(lambda _: self._room.release())

    async def _as_its_caller(
        self, command: api.SessionCommand, do: Callable[[api.SessionCommand, Caller], Awaitable[None]]
    ) -> None:
        token, language = command.token or self._opener.token, self._opener.language
        try:
            caller = Caller(await self._tokens.player_of(token), token, language, self._opener.address)
            with self._limits.admit("Watch" if command.HasField("watch") else "PlayCard", caller):
                await do(command, caller)
        except Exception as error:
            why = refusal_for(error)
            refusal = reasons.Refusal(
                code=why.status.value[0],
                reason=why.reason,
                message=why.sentence(language),
                metadata=why.metadata,
                retry_delay=duration(why.retry_after),
            )
            self._outbox.put(api.SessionResult(tag=command.tag, refusal=refusal))
        finally:
            if self._watches.get(command.tag) is asyncio.current_task():
                del self._watches[command.tag]

    async def _watch(self, command: api.SessionCommand, caller: Caller) -> None:
        await self._calls.follow(command.watch, caller, self._outbox, command.tag)

    async def _move(self, command: api.SessionCommand, caller: Caller) -> None:
        result = api.SessionResult(tag=command.tag)
        match command.WhichOneof("command"):
            case "play_card":
                result.play_card.CopyFrom(await self._calls.PlayCard(command.play_card, caller))
            case "pass_cards":
                result.pass_cards.CopyFrom(await self._calls.PassCards(command.pass_cards, caller))
            case "add_entropy":
                result.add_entropy.CopyFrom(await self._calls.AddEntropy(command.add_entropy, caller))
            case _:
                raise RefusedError(reasons.REASON_INVALID_COMMAND)
        self._outbox.put(result)
