"""The page of `hearts leaderboard`, and of a league's boards."""

from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from hearts.v1.scoring_service_pb2 import SERIES_DAILY, SERIES_LEAGUE, SERIES_WEEKLY, DailyRank, RatingRank
from hearts_cli.display.formats import Number
from hearts_cli.display.layout import Heading
from hearts_cli.display.ranks import Row, ranks_table, to_par
from hearts_cli.reports.daily import standing_page
from hearts_cli.reports.leaderboard import Leaderboard, Rank
from hearts_locales import Language, Message

_RATINGS = Message("Ratings")
_SERIES = {
    SERIES_DAILY: Message("Dailies"),
    SERIES_WEEKLY: Message("Weekly tournaments"),
    SERIES_LEAGUE: Message("League table"),
}
_PAR = Message("par {par}")
_OF_A_DAY = (Message("Points"), Message("To par"))
_BY_RATING = (Message("Rating"), Message("Games"))
_OF_A_SEASON = (
    Message("Total"),
    Message("Played", context="how many tournaments or dailies"),
    Message("Mean %", context="of a player's percentages"),
)
_NO_ATTEMPTS = Message("No attempt has counted on this day.")
_NO_RATINGS = Message(
    "Nobody has a rating yet: ratings come from games between people. "
    "`hearts leaderboard --daily` ranks today's deal."
)
_NO_SEASON_RATINGS = Message("Nobody has a rating from this season. Ratings come from games between people.")
_NO_TOTALS = Message("Nobody has scored in this season. It takes two players on the same cards.")
_PAST_THE_END = Message("There is no page {page}; the last is {pages}.")
_MORE = Message("Page {page} of {pages}, {players} players. Turn it with --page.")


class _Kind(NamedTuple):
    title: str
    subtitle: str
    columns: tuple[Message, ...]
    when_empty: Message


def leaderboard_page(leaderboard: Leaderboard, language: Language, league_name: str = "") -> RenderableType:
    kind = _kind_of(leaderboard, language)
    heading = Heading(f"{league_name} · {kind.title}" if league_name else kind.title, kind.subtitle)
    if not leaderboard.pages:
        return Group(heading, kind.when_empty.say(language))
    details = {"page": leaderboard.page, "pages": leaderboard.pages, "players": leaderboard.board.total_size}
    if not leaderboard.lines:
        return Group(heading, _PAST_THE_END.say(language, **details))
    rows = [_row(line, leaderboard.par, language) for line in leaderboard.lines]
    own = _row(leaderboard.own, leaderboard.par, language) if leaderboard.own else None
    footer = [Text(_MORE.say(language, **details), "dim")] if leaderboard.pages > 1 else []
    return Group(heading, ranks_table(kind.columns, rows, own, language), *footer)


def _kind_of(leaderboard: Leaderboard, language: Language) -> _Kind:
    if leaderboard.figures:
        par = "" if leaderboard.par is None else _PAR.say(language, par=leaderboard.par)
        return _Kind(standing_page.title(leaderboard.figures.day, language), par, _OF_A_DAY, _NO_ATTEMPTS)
    season = leaderboard.season.name if leaderboard.season else ""
    if leaderboard.series:
        return _Kind(_SERIES[leaderboard.series].say(language), season, _OF_A_SEASON, _NO_TOTALS)
    return _Kind(_RATINGS.say(language), season, _BY_RATING, _NO_SEASON_RATINGS if season else _NO_RATINGS)


def _row(line: Rank, par: int | None, language: Language) -> Row:
    who = line.rank, line.player_id, line.display_name
    if isinstance(line, DailyRank):
        return Row(*who, [str(line.points), to_par(line.points, par)])
    if isinstance(line, RatingRank):
        return Row(*who, [f"{Number(line.rating.value, language):.1f}", str(line.rating.games)])
    mean = f"{Number(line.mean_percent, language):.1f}" if line.tournaments else "-"
    return Row(*who, [f"{Number(line.total, language):.1f}", str(line.tournaments), mean], line.by_program)
