"""The page of `hearts stats`."""

from collections.abc import Iterator

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from hearts.v1.game_pb2 import (
    ENDING_ABORTED,
    ENDING_FINISHED,
    MODE_DAILY,
    MODE_ONLINE,
    MODE_TOURNAMENT,
    Level,
)
from hearts.v1.scoring_service_pb2 import GameResult, SeatResult, Tally
from hearts_cli.display.endings import CLOSED_FIRST, was_ended_by_closing
from hearts_cli.display.formats import Number, date_and_time
from hearts_cli.display.layout import Flow, Heading
from hearts_cli.display.scores import LEVELS
from hearts_cli.display.text import plain
from hearts_cli.reports.daily import standing_page
from hearts_cli.reports.stats import Stats, level_in
from hearts_locales import Language, Message, Plural

_NO_GAMES = Message("No finished games yet; `hearts play` starts one.")
_ALL = Message("All")
_MODES = {MODE_ONLINE: Message("Online"), MODE_DAILY: Message("Daily")}
_TOURNAMENT = Message("Tournament {deal}/{deals}", context="one deal of how many")
_WEEKLY = Message("Weekly {deal}/{deals}", context="one deal of how many")
_RECENT = Message("Latest games")
_COUNTS = {
    "games": Message("Games"),
    "practice_games": Message("Of them practice"),
    "wins": Message("Wins"),
    "win_rate": Message("Win rate"),
    "deals": Message("Deals"),
    "mean_points_per_deal": Message("Points a deal"),
    "moons": Message("Moons shot"),
    "queens_taken": Message("Q♠ taken"),
}
_PERCENT = Message("{percent}%")
_PLACES = (Message("1st"), Message("2nd"), Message("3rd"), Message("4th"))
_RESULT = Message("{place} with {total}")
_PRACTICE = Message("practice, {total}")
_SECOND_TRY = Message("tried again, {total}")
_COUNTED = Message("counted, {total}")
_BY_PROGRAM = Message("by a program, {total}")
_LATE = Message("too late, {total}")
_LEFT = Message("you left")
_ABANDONED = Message("abandoned")
_ABORTED = Message("called off")
_VOIDED = Message("voided", context="in a list of games")
_RATING_CHANGE = Message("{verdict}, rating {change:+.1f}")
_OTHER_SCORING = Plural(
    "The deals and their points leave out {count} game in which the J♦ or a moon scored otherwise.",
    "The deals and their points leave out {count} games in which the J♦ or a moon scored otherwise.",
)
_MISTAKES = Message("`hearts mistakes` shows which kinds of mistake you repeat.")
_RATING = Message("Rating: {value:.1f} (rated games: {games}).")
_SEASON_RATING = Message("In {season}: {value:.1f} (rated games: {games}).")


def stats_page(stats: Stats, language: Language) -> RenderableType:
    heading = Heading(plain(stats.player.display_name))
    if not stats.recent:
        return Group(heading, _NO_GAMES.say(language))
    return Group(
        heading, *_figures(stats, language), Heading(_RECENT.say(language)), *_history(stats, language)
    )


def _figures(stats: Stats, language: Language) -> Iterator[RenderableType]:
    statistics = stats.statistics
    if statistics.overall.games:
        yield _tallies(stats, language)
        if statistics.overall.other_scoring_games:
            yield Text(_OTHER_SCORING.say(language, count=statistics.overall.other_scoring_games), "dim")
        yield Text(_MISTAKES.say(language), "dim")
        yield ""
    yield standing_page.streak_line(statistics.streak, language)
    if statistics.HasField("rating"):
        yield _RATING.say(
            language, value=Number(statistics.rating.value, language), games=statistics.rating.games
        )
    for each in statistics.season_ratings:
        value = Number(each.rating.value, language)
        yield "  " + _SEASON_RATING.say(language, season=each.season, value=value, games=each.rating.games)
    yield ""


def _tallies(stats: Stats, language: Language) -> Table:
    tallies = {_level(each.level, language): each.tally for each in stats.statistics.levels}
    if stats.statistics.online.games:
        tallies[_MODES[MODE_ONLINE].say(language)] = stats.statistics.online
    tallies[_ALL.say(language)] = stats.statistics.overall
    table = Table("", box=box.SIMPLE, show_edge=False, pad_edge=False)
    for title in tallies:
        table.add_column(title, justify="right")
    for field, words in _COUNTS.items():
        if field != "practice_games" or stats.statistics.overall.practice_games:
            table.add_row(
                words.say(language), *(_figure(tally, field, language) for tally in tallies.values())
            )
    return table


def _figure(tally: Tally, field: str, language: Language) -> str:
    if field == "mean_points_per_deal" and not tally.deals:
        return "-"
    if field != "win_rate":
        return format(Number(round(getattr(tally, field), 1), language))
    return _PERCENT.say(language, percent=round(100 * tally.win_rate)) if tally.HasField("win_rate") else "-"


def _history(stats: Stats, language: Language) -> Iterator[Flow]:
    kinds = [_kind(result, language) for result in stats.recent]
    verdicts = [_verdict(result, result.seats[stats.seat_in(result)], language) for result in stats.recent]
    for result, kind, verdict in zip(stats.recent, kinds, verdicts, strict=True):
        verdict.align("left", max(map(len, verdicts)))
        when, what = Text(date_and_time(result.end_time, language)), Text(kind.ljust(max(map(len, kinds))))
        yield Flow([when, what, verdict, Text.assemble((result.game_id, "dim"))], indent=2)


def _kind(result: GameResult, language: Language) -> str:
    if result.HasField("tournament"):
        deal = result.tournament
        return (_WEEKLY if deal.weekly else _TOURNAMENT).say(language, deal=deal.deal, deals=deal.deal_count)
    return _MODES[result.mode].say(language) if result.mode in _MODES else _level(level_in(result), language)


def _verdict(result: GameResult, own: SeatResult, language: Language) -> Text:
    if result.voided:
        words, style = _VOIDED, "dim"
    elif result.ending == ENDING_ABORTED:
        words, style = _ABORTED, "dim"
    elif was_ended_by_closing(result):
        words, style = CLOSED_FIRST, "dim"
    elif own.left:
        words, style = _LEFT, "dim"
    elif result.ending != ENDING_FINISHED:
        words, style = _ABANDONED, "dim"
    elif result.HasField("origin"):
        points = own.total - result.origin.totals[result.origin.seat]
        return Text.assemble((_SECOND_TRY.say(language, total=points), "yellow"))
    elif own.assisted or result.practice:
        words, style = _PRACTICE, "yellow"
    elif own.by_program:
        words, style = _BY_PROGRAM, "yellow"
    elif result.mode in (MODE_DAILY, MODE_TOURNAMENT):
        words, style = (_COUNTED, "") if result.counted else (_LATE, "yellow")
    else:
        words, style = _RESULT, "bold green" if own.won else ""
    verdict = words.say(language, place=_PLACES[own.rank - 1].say(language), total=own.total)
    if own.HasField("rating_change"):
        verdict = _RATING_CHANGE.say(
            language, verdict=verdict, change=Number(own.rating_change.change, language)
        )
    return Text.assemble((verdict, style))


def _level(level: Level.ValueType, language: Language) -> str:
    return LEVELS[level].say(language) if level in LEVELS else ""
