"""Reviews, fetched from the server and shown one by one."""

import json
from contextlib import AsyncExitStack
from dataclasses import dataclass

from hearts.v1.advice_pb2 import ReviewedDecision
from hearts.v1.table_service_pb2 import ReviewGameResponse
from hearts_cli.account.shown_deals import note_if_daily
from hearts_cli.account.sign_in import signed_in
from hearts_cli.display import scores
from hearts_cli.display.console import plain_console, waiting
from hearts_cli.display.names import TEACHER, YOU, names_at, teacher_at
from hearts_cli.errors import CommandError
from hearts_cli.reports.games.fault import Fault
from hearts_cli.reports.games.replay import Replay
from hearts_cli.reports.games.review_page import ReviewPage
from hearts_cli.reports.games.stored_game import replay_of
from hearts_client import Client, RefusedError
from hearts_engine.game.state import Game
from hearts_engine.play.seats import SEATS
from hearts_engine.record import read_records, write_record
from hearts_locales import Language, Message

_THINKING = Message("Going over every decision…")


@dataclass
class Reviewer:
    server: str
    language: Language
    seat: int | None
    deal: int | None
    last_deal: int | None
    as_json: bool

    async def review_game(self, game_id: str) -> None:
        async with signed_in(self.server, self.language) as client:
            review = await self._review(client, game_id=game_id)
            await note_if_daily(client, await client.get_view(game_id))
            if self.as_json:
                print(json.dumps({"game_id": game_id} | _as_json(review)))
                return
            # After the review, so that the replay has every deal that was judged.
            stored = await client.replay(game_id)
        game, view = replay_of(stored, self.language), stored.game
        if isinstance(game, Fault):
            raise CommandError(game.located_message, game.code)
        names = names_at(view, self.language)
        if view.HasField("seat") and view.seat == review.seat:
            names[view.seat] = YOU.say(self.language)
        plain_console().print(ReviewPage(review, game, names, teacher_at(view, self.language), self.language))

    async def review_file(self, data: bytes) -> bool:
        """False if any record was bad. A bad one spoils no other, and needs no server."""
        client: Client | None = None
        all_good = True
        async with AsyncExitStack() as stack:
            for number, game in enumerate(read_records(data), 1):
                if isinstance(game, Game):
                    client = client or await stack.enter_async_context(signed_in(self.server, self.language))
                    fault = await self._review_record(client, game, number)
                else:
                    fault = Fault.of(game, self.language)
                if fault:
                    all_good = False
                    fault.show(self.as_json)
        return all_good

    async def _review_record(self, client: Client, game: Game, number: int) -> Fault | None:
        try:
            review = await self._review(client, record=write_record(game.rules, game.deals))
        except RefusedError as refusal:
            message = f"{scores.RECORD.say(self.language, number=number)}: {refusal.message}"
            return Fault(refusal.reason, message)
        if self.as_json:
            print(json.dumps(_as_json(review)), flush=True)
            return None
        if number > 1:
            plain_console().print(f"\n{scores.RECORD.say(self.language, number=number)}", style="bold")
        names = [scores.SEAT.say(self.language, number=seat) for seat in SEATS]
        plain_console().print(ReviewPage(review, Replay.of_a_record(game), names, TEACHER, self.language))
        return None

    async def _review(self, client: Client, game_id: str = "", record: str = "") -> ReviewGameResponse:
        with waiting(_THINKING.say(self.language)):
            return await client.review(
                game_id, record=record, seat=self.seat, deal=self.deal, last_deal=self.last_deal
            )


def _as_json(review: ReviewGameResponse) -> dict[str, object]:
    return {
        "seat": review.seat,
        "mistakes": [_decision_as_json(decision) for decision in review.mistakes],
        "decisions": [_decision_as_json(decision) for decision in review.decisions],
    }


def _decision_as_json(decision: ReviewedDecision) -> dict[str, object]:
    advice = decision.advice
    return {
        "deal": decision.deal,
        "trick": decision.trick,
        "cards": list(decision.cards),
        "advice": {"cards": list(advice.cards), "reason": advice.reason, "message": advice.message},
        "points_lost": decision.points_lost,
        "standard_error": decision.standard_error,
        "mistake": decision.mistake,
    }
