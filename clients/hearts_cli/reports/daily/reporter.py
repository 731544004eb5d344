"""A day's figures and comparisons, fetched from the server and shown."""

import json
from dataclasses import dataclass

from hearts.v1.game_pb2 import ENDING_FINISHED, GameSummary
from hearts_cli.account.shown_deals import note_if_daily
from hearts_cli.account.sign_in import signed_in
from hearts_cli.display import next_steps
from hearts_cli.display.console import plain_console, waiting
from hearts_cli.display.layout import Heading
from hearts_cli.display.names import TEACHER
from hearts_cli.reports.daily import standing_page
from hearts_cli.reports.daily.attempts import Standing, attempts_at
from hearts_cli.reports.daily.comparison import Comparison
from hearts_cli.reports.daily.comparison_page import comparison_page
from hearts_locales import Language, Text

PAR_PATIENCE = 30.0


@dataclass
class DailyReporter:
    server: str
    language: Language
    date: str
    """Empty for today."""
    as_json: bool

    async def report(self) -> None:
        async with signed_in(self.server, self.language) as client:
            with waiting(standing_page.WAITING_FOR_PAR.say(self.language)):
                standing = Standing.of_the_first_attempt(await client.daily(self.date, wait=PAR_PATIENCE))
            attempts = [] if standing.attempt else await attempts_at(client, standing.figures.day.date)
            now = await client.server_time()
        if self.as_json:
            attempt = standing.attempt
            own = {"game_id": attempt and attempt.game_id, "assisted": bool(attempt and attempt.assisted)}
            print(json.dumps(own | standing.as_json()))
            return
        console = plain_console()
        console.print(Heading(standing_page.title(standing.figures.day, self.language)))
        console.print(standing_page.result_page(standing, TEACHER, now, self.language), crop=False)
        next_steps.offer(console, self._next_steps(standing, attempts), self.server, self.language)

    async def compare(self, game_id: str) -> None:
        async with signed_in(self.server, self.language) as client:
            with waiting(standing_page.WAITING_FOR_PAR.say(self.language)):
                comparison = await Comparison.of(client, self.date, game_id, PAR_PATIENCE, self.language)
            await note_if_daily(client, comparison.attempt.view)
        if self.as_json:
            print(json.dumps(comparison.as_json()))
        else:
            plain_console().print(comparison_page(comparison, self.language))

    def _next_steps(self, standing: Standing, attempts: list[GameSummary]) -> dict[Text, list[str]]:
        day = ["--date", self.date] if self.date else []
        if standing.attempt or any(attempt.outcome.ending == ENDING_FINISHED for attempt in attempts):
            return {
                next_steps.COMPARE.filled(name=TEACHER): ["daily", "--compare", *day],
                next_steps.SEE_THE_RANKS: ["leaderboard", "--daily", *day],
            }
        if any(not attempt.HasField("outcome") for attempt in attempts):
            return {next_steps.RESUME: ["play", "--daily", "--resume", "--date", standing.figures.day.date]}
        return {next_steps.PLAY_THE_DEAL: ["play", "--daily", *day]}
