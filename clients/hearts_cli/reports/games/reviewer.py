"""Reviews, fetched from the server and shown one by one."""

import json
from contextlib import AsyncExitStack
from dataclasses import dataclass

from hearts.v1.advice_pb2 import ReviewedDecision
from hearts.v1.table_service_pb2 import ReviewGameResponse
from hearts_cli.account.shown_deals import note_if_public
from hearts_cli.account.sign_in import signed_in
from hearts_cli.display import next_steps, scores
from hearts_cli.display.console import plain_console, waiting
from hearts_cli.display.names import TEACHER, YOU, names_at, teacher_at
from hearts_cli.errors import CommandError
from hearts_cli.reports.games import decisions
from hearts_cli.reports.games.fault import Fault
from hearts_cli.reports.games.replay import Replay
from hearts_cli.reports.games.review_page import ReviewPage
from hearts_cli.reports.games.source import file_named
from hearts_cli.reports.games.stored_game import replay_of
from hearts_client import Client, RefusedError
from hearts_engine.game.state import Game
from hearts_engine.play.seats import SEATS
from hearts_engine.record import read_records, write_record
from hearts_locales import Language, Message

THINKING = Message("Going over every decision…")
_NO_DECISION = Message(
    "The seat had no choice to make there. Without --trick, the review lists the deal's decisions."
)


@dataclass
class Reviewer:
    server: str
    language: Language
    seat: int | None
    deal: int | None
    last_deal: int | None
    trick: int | None
    as_json: bool

    async def review_game(self, game_id: str) -> None:
        async with signed_in(self.server, self.language) as client:
            if self.deal and self.deal > 1 and self.deal == (await client.get_view(game_id)).tournament.deal:
                self.deal, self.last_deal = 1, None  # its game's only deal, by the number that is shown
            review = await self._review(client, game_id=game_id)
            await note_if_public(client, await client.get_view(game_id))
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
        self._show(review, game, names, teacher_at(view, self.language), [game_id])
        if review.mistakes and self.trick is None and view.HasField("seat") and view.seat == review.seat:
            next_steps.offer(plain_console(), {next_steps.MISTAKES: ["mistakes"]}, self.server, self.language)

    async def review_file(self, source: str) -> bool:
        """False if any record was bad. A bad one spoils no other, and needs no server."""
        client: Client | None = None
        all_good, games = True, list(read_records(file_named(source, self.language)))
        async with AsyncExitStack() as stack:
            for number, game in enumerate(games, 1):
                if isinstance(game, Game):
                    client = client or await stack.enter_async_context(signed_in(self.server, self.language))
                    named = [source, *["--record", str(number)] * (len(games) > 1)]
                    fault = await self._review_record(client, game, number, [] if source == "-" else named)
                else:
                    fault = Fault.of(game, self.language)
                if fault:
                    all_good = False
                    fault.show(self.as_json)
        return all_good

    async def _review_record(self, client: Client, game: Game, number: int, named: list[str]) -> Fault | None:
        title = scores.RECORD.say(self.language, number=number)
        try:
            review = await self._review(client, record=write_record(game.rules, game.deals, game.start))
        except RefusedError as refusal:
            return Fault(refusal.reason, f"{title}: {refusal.message}")
        except CommandError as error:
            return Fault(error.code, f"{title}: {error}")
        if self.as_json:
            print(json.dumps(_as_json(review)), flush=True)
            return None
        if number > 1:
            plain_console().print(f"\n{title}", style="bold")
        names = [scores.SEAT.say(self.language, number=seat) for seat in SEATS]
        self._show(review, Replay.of_a_record(game), names, TEACHER, named)
        return None

    async def _review(self, client: Client, game_id: str = "", record: str = "") -> ReviewGameResponse:
        with waiting(THINKING.say(self.language)):
            review = await client.review(
                game_id, record=record, seat=self.seat, deal=self.deal, last_deal=self.last_deal
            )
        if self.trick is None:
            return review
        asked_for = [decision for decision in review.decisions if decision.trick == self.trick]
        if not asked_for:
            raise CommandError(_NO_DECISION.say(self.language), "NO_SUCH_DECISION")
        mistakes = [decision for decision in asked_for if decision.mistake]
        return ReviewGameResponse(seat=review.seat, decisions=asked_for, mistakes=mistakes)

    def _show(
        self, review: ReviewGameResponse, game: Replay, names: list[str], teacher: str, named: list[str]
    ) -> None:
        """`named` is how a command names the game. It is empty for standard input, which is gone."""
        seat = [] if self.seat is None else ["--seat", str(self.seat)]

        def try_again(decision: ReviewedDecision) -> str:
            command = ["try-again", *named, *seat, *decisions.options_for(decision)]
            return next_steps.spelled(command, self.server, self.language)

        page = ReviewPage(review, game, names, teacher, self.language, try_again if named else None)
        plain_console().print(page if self.trick is None else page.one_decision(), crop=False)


def _as_json(review: ReviewGameResponse) -> dict[str, object]:
    return {
        "seat": review.seat,
        "mistakes": [decision_as_json(decision) for decision in review.mistakes],
        "decisions": [decision_as_json(decision) for decision in review.decisions],
    }


def decision_as_json(decision: ReviewedDecision) -> dict[str, object]:
    advice = decision.advice
    return {
        "deal": decision.deal,
        "trick": decision.trick,
        "cards": list(decision.cards),
        "advice": {"cards": list(advice.cards), "reason": advice.reason, "message": advice.message},
        "points_lost": decision.points_lost,
        "standard_error": decision.standard_error,
        "chance_lost": decision.chance_lost,
        "mistake": decision.mistake,
        "kind": decision.kind or None,
    }
