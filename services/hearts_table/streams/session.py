"""The commands of one `Session` stream."""

import asyncio
import time
from collections.abc import AsyncIterable
from functools import lru_cache, partial
from typing import NamedTuple

import structlog

from hearts.v1 import errors_pb2 as reasons
from hearts.v1 import table_service_pb2 as api
from hearts_engine.commands import Command
from hearts_locales import Language
from hearts_runtime.auth.tokens import Tokens
from hearts_runtime.rpc.refusals import RefusedError, refusal_for
from hearts_runtime.rpc.service import Caller, message_of
from hearts_runtime.rpc.unknown_fields import has_unknown_fields, refuse_unknown_fields
from hearts_runtime.telemetry.metrics import count_call
from hearts_table.accounts.limits import Limits
from hearts_table.api import commands, parsing
from hearts_table.store.writer import RequestKey
from hearts_table.streams.outbox import Outbox
from hearts_table.streams.watch import Watch
from hearts_table.views.encoding import NUMBERS_KEPT, Field
from hearts_table.views.viewing import Viewing

log = structlog.get_logger()

MAX_UNANSWERED = 4096
"""With this many moves under way a session is not read, which slows its client down."""
COMMANDS_AT_A_STRETCH = 100
"""After this many, a session lets the others go on."""

_METHODS: dict[str | None, str] = {
    "watch": "Watch",
    "pass_cards": "PassCards",
    "play_card": "PlayCard",
    "choose_moon": "ChooseMoon",
    "add_entropy": "AddEntropy",
}
"""The call that each kind of command is counted as."""
SERVER_TIME = Field(api.SessionResponse.SERVER_TIME_FIELD_NUMBER)
_RESULTS = Field(api.SessionResponse.RESULTS_FIELD_NUMBER)
_WATCH = Field(api.SessionResult.WATCH_FIELD_NUMBER)
_TAGGED = api.SessionResult()


class Sessions(NamedTuple):
    """What a replica's sessions share."""

    viewing: Viewing
    tokens: Tokens
    limits: Limits


class Session:
    def __init__(self, shared: Sessions, opener: Caller, outbox: Outbox) -> None:
        self._viewing, self._tokens, self._limits = shared
        self._opener = opener
        self._outbox = outbox
        self._watches: dict[int, asyncio.Task[None]] = {}
        self._unanswered = 0
        self._answered = asyncio.Event()
        self._stopping = False

    async def run(self, requests: AsyncIterable[api.SessionRequest]) -> None:
        """Until the client has closed its side, every move has its answer and every watch is over."""
        self._outbox.on_stop = self._stop
        async with asyncio.TaskGroup() as watches:
            try:
                async for request in requests:
                    await self._start_all(request, watches)
                    del request  # or an idle session would keep it, and it may be large
            except RefusedError as refusal:
                await self._until_unanswered_are_below(1)
                self._outbox.close(refusal)
            await self._until_unanswered_are_below(1)

    def _stop(self) -> None:
        """Takes no more moves, and ends the stream once those under way have their answers."""
        self._stopping = True
        if not self._unanswered:
            self._outbox.send_elsewhere()

    async def _start_all(self, request: api.SessionRequest, watches: asyncio.TaskGroup) -> None:
        batch, is_all_known = self._limits.commands_in(request), not has_unknown_fields(request)
        for count, command in enumerate(batch, 1):
            await self._start(command, watches, is_all_known)
            if count % COMMANDS_AT_A_STRETCH == 0:
                await asyncio.sleep(0)

    async def _start(
        self, command: api.SessionCommand, watches: asyncio.TaskGroup, is_all_known: bool
    ) -> None:
        kind, tag = command.WhichOneof("command"), command.tag
        if kind in ("watch", "unwatch") and (earlier := self._watches.pop(tag, None)):
            earlier.cancel()
        if kind == "unwatch":
            return
        if self._unanswered >= MAX_UNANSWERED:
            await self._until_unanswered_are_below(MAX_UNANSWERED)
        try:
            if not is_all_known:
                refuse_unknown_fields(command)
            token, opener = command.token or self._opener.token, self._opener
            caller = opener.with_token(token, await self._tokens.holder_of(token))
            if kind == "watch":
                pass_on = partial(self._pass_on, _tagged(tag))
                watch = Watch(self._viewing, caller, command.watch, self._outbox, pass_on)
                self._watches[tag] = watches.create_task(self._follow(tag, watch, caller))
            elif not self._stopping:  # or else the stream's end tells the client to send it elsewhere
                self._start_command(tag, kind, command, caller)
        except Exception as error:
            self._refuse(tag, kind, refusal_for(error))

    def _start_command(self, tag: int, kind: str | None, message: api.SessionCommand, caller: Caller) -> None:
        self._limits.count_command(caller)
        if kind not in commands.BY_SESSION_FIELD:
            raise RefusedError(reasons.REASON_INVALID_COMMAND)
        request = getattr(message, kind)
        command = commands.BY_SESSION_FIELD[kind](request, caller)
        game_id, key = parsing.game_id(request), parsing.request_key(request, caller)
        self._viewing.games.tasks.start(self._perform(tag, kind, game_id, command, key))
        self._unanswered += 1

    async def _perform(self, tag: int, kind: str, game_id: str, command: Command, key: RequestKey) -> None:
        """The answer is put out in the same step as the command's updates, so they share one message."""
        began = time.monotonic()
        try:
            moment = await self._viewing.games.perform_in_this_task(game_id, command, key)
        except Exception as error:
            self._refuse(tag, kind, refusal_for(error))
        else:
            count_call(_METHODS[kind], "OK", began)
            self._outbox.put(_RESULTS.holding(_tagged(tag) + _answer(kind, moment.update)))
        self._unanswered -= 1
        self._answered.set()
        if self._stopping:
            self._stop()

    async def _follow(self, tag: int, watch: Watch, caller: Caller) -> None:
        try:
            with self._limits.admit("Watch", caller):
                async with self._tokens.revocations.interrupting(caller.player_id, caller.is_guest):
                    await watch.run()
        except Exception as error:
            self._refuse(tag, "watch", refusal_for(error))
        finally:
            if self._watches.get(tag) is asyncio.current_task():
                del self._watches[tag]

    def _pass_on(self, tagged: bytes, news: bytes) -> None:
        head = tagged + _WATCH.head(len(news))
        self._outbox.put(_RESULTS.head(len(head) + len(news)) + head + news)

    def _refuse(self, tag: int, kind: str | None, why: RefusedError) -> None:
        self._outbox.put(refusal_of(tag, kind, why, self._opener.language))

    async def _until_unanswered_are_below(self, count: int) -> None:
        while self._unanswered >= count:
            self._answered.clear()
            await self._answered.wait()


def refusal_of(tag: int, kind: str | None, why: RefusedError, language: Language) -> bytes:
    """The response to a command that is refused."""
    count_call(_METHODS.get(kind, "Session"), why.status.name)
    log.debug("refused", reason=str(why))
    return _RESULTS.holding(api.SessionResult(tag=tag, refusal=message_of(why, language)).SerializeToString())


def _tagged(tag: int) -> bytes:
    _TAGGED.tag = tag
    return _TAGGED.SerializeToString()


@lru_cache(NUMBERS_KEPT)
def _answer(kind: str, update: int) -> bytes:
    result = api.SessionResult()
    if kind == "add_entropy":
        result.add_entropy.SetInParent()
    else:
        getattr(result, kind).update_number = update
    return result.SerializeToString()
