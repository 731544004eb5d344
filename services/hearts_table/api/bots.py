"""BotService."""

from dataclasses import dataclass

from hearts.v1 import bot_service_pb2 as api
from hearts.v1 import errors_pb2 as reasons
from hearts.v1.game_pb2 import LEVEL_HARD
from hearts_runtime.messaging.bus import Bus
from hearts_runtime.rpc.refusals import RefusedError
from hearts_runtime.rpc.service import Caller
from hearts_table.api import parsing
from hearts_table.bots.advice import ask_a_worker
from hearts_table.views.advice import shown
from hearts_text.advice import seat_names


@dataclass(frozen=True)
class BotApi:
    bus: Bus

    async def Advise(self, request: api.AdviseRequest, caller: Caller) -> api.AdviseResponse:
        view, level = parsing.view(request.position), parsing.level(request.level or LEVEL_HARD)
        advice, author = await ask_a_worker(self.bus, view, level, request.seed, parsing.style(request.style))
        if author.bot is not level:  # the response could not say that another bot stood in
            raise RefusedError(reasons.REASON_INTERNAL)
        return api.AdviseResponse(
            advice=shown(advice, seat_names(caller.language), caller.language), bot_version=author.bot_version
        )
