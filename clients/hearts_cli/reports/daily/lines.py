"""Which two lines through a day's deal are compared."""

from functools import partial

from hearts.v1.game_pb2 import ENDING_FINISHED, MODE_DAILY
from hearts.v1.scoring_service_pb2 import GetDailyResponse
from hearts_cli.errors import CommandError
from hearts_cli.reports.daily.attempts import Attempt, attempts_at
from hearts_cli.reports.lines.comparison import Comparison, Line
from hearts_cli.reports.lines.rivals import game_of, means_par
from hearts_cli.reports.pages import LARGEST_PAGE, read_from
from hearts_client import Client
from hearts_locales import Language, Message

_NO_ATTEMPT = Message("Finish that day's deal first: `hearts play --daily --date {date}`.")
_NOT_AN_ATTEMPT = Message("That game is not an attempt at a day's deal.")


async def comparison_of(
    client: Client, date: str, game_id: str, rival: str, wait: float, language: Language
) -> Comparison:
    """Without a game's id: the player's first attempt at the day, or else their latest practice."""
    if not game_id:
        figures = await client.daily(date, wait=wait)
        first = Attempt.scored_as(figures.result)
        game_id = first.game_id if first else await _latest_practice(client, figures, language)
    elif (await client.get_view(game_id)).mode != MODE_DAILY:
        raise CommandError(_NOT_AN_ATTEMPT.say(language), "NOT_AN_ATTEMPT")
    attempt = await Line.of(client, game_id, language)
    date = attempt.view.daily.day.date
    if means_par(rival):
        par_game_id = (await client.daily(date, wait=wait)).par_game_id
        return Comparison(attempt, await Line.of_par(client, par_game_id, language))
    fetch = partial(client.daily_ranks, date)
    ranks, _ = await read_from(await fetch(page_size=LARGEST_PAGE), fetch, lambda page: page.ranks)
    return Comparison(attempt, await Line.of(client, game_of(rival, ranks, language), language))


async def _latest_practice(client: Client, figures: GetDailyResponse, language: Language) -> str:
    for attempt in await attempts_at(client, figures.day.date):
        if attempt.outcome.ending == ENDING_FINISHED:
            return attempt.game_id
    raise CommandError(_NO_ATTEMPT.say(language, date=figures.day.date), "NO_FINISHED_ATTEMPT")
