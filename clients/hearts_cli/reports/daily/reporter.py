"""A day's figures and comparisons, fetched from the server and shown."""

import json
from dataclasses import dataclass

from hearts.v1.game_pb2 import ENDING_FINISHED, GameSummary
from hearts_cli.account.sign_in import signed_in
from hearts_cli.display import next_steps
from hearts_cli.display.console import plain_console, waiting
from hearts_cli.display.layout import Heading
from hearts_cli.display.names import TEACHER
from hearts_cli.reports.daily import standing_page
from hearts_cli.reports.daily.attempts import Standing, attempts_at
from hearts_cli.reports.daily.lines import comparison_of
from hearts_cli.reports.lines.showing import show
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

    async def compare(self, game_id: str, rival: str, by_step: bool) -> None:
        async with signed_in(self.server, self.language) as client:
            with waiting(standing_page.WAITING_FOR_PAR.say(self.language)):
                comparison = await comparison_of(
                    client, self.date, game_id, rival, PAR_PATIENCE, self.language
                )
        await show(comparison, self.language, by_step=by_step, as_json=self.as_json)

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
