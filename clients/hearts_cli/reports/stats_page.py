"""The page of `hearts stats`."""

from collections.abc import Iterator
from datetime import UTC

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from hearts.v1.game_pb2 import ENDING_ABORTED, ENDING_FINISHED, MODE_DAILY, MODE_ONLINE, Level
from hearts.v1.scoring_service_pb2 import GameResult, SeatResult
from hearts_cli.display.layout import Flow, Heading
from hearts_cli.display.scores import LEVELS
from hearts_cli.display.text import plain
from hearts_cli.reports.daily import standing_page
from hearts_cli.reports.stats import Stats, level_in
from hearts_locales import Language, Words

_NO_GAMES = Words(
    "No finished games yet; `hearts play` starts one.", "Henüz biten oyunun yok; `hearts play` ile başla."
)
_ALL = Words("All", "Tümü")
_MODES = {MODE_ONLINE: Words("Online", "Çevrimiçi"), MODE_DAILY: Words("Daily", "Günlük")}
_RECENT = Words("Latest games", "Son oyunlar")
_COUNTS = {
    "games": Words("Games", "Oyun"),
    "wins": Words("Wins", "Galibiyet"),
    "deals": Words("Deals", "Dağıtım"),
    "mean_points_per_deal": Words("Points a deal", "Dağıtım başına puan"),
    "moons": Words("Moons shot", "Ayı vurma"),
    "queens_taken": Words("Q♠ taken", "Alınan maça kızı"),
}
_PLACES = (Words("1st", "1."), Words("2nd", "2."), Words("3rd", "3."), Words("4th", "4."))
_RESULT = Words("{place} with {total}", "{place} {total} puan")
_PRACTICE = Words("practice, {total}", "alıştırma, {total}")
_COUNTED = Words("counted, {total}", "sayıldı, {total}")
_LATE = Words("too late, {total}", "geç bitti, {total}")
_LEFT = Words("you left", "ayrıldın")
_ABANDONED = Words("abandoned", "yarım kaldı")
_ABORTED = Words("called off", "iptal edildi")
_RATING = Words(
    "Rating: {value:.1f} (rated games: {games}).", "Derece: {value:.1f} (dereceli oyun: {games})."
)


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
        yield ""
    yield standing_page.streak_line(statistics.streak, language)
    if statistics.HasField("rating"):
        yield _RATING.say(language, value=statistics.rating.value, games=statistics.rating.games)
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
        counts = (getattr(tally, field) for tally in tallies.values())
        table.add_row(words.say(language), *(str(round(count, 1)) for count in counts))
    return table


def _history(stats: Stats, language: Language) -> Iterator[Flow]:
    kinds = [_kind(result, language) for result in stats.recent]
    verdicts = [_verdict(result, result.seats[stats.seat_in(result)], language) for result in stats.recent]
    for result, kind, verdict in zip(stats.recent, kinds, verdicts, strict=True):
        ended = result.end_time.ToDatetime(UTC).astimezone()
        verdict.align("left", max(map(len, verdicts)))
        when, what = Text(f"{ended:%Y-%m-%d %H:%M}"), Text(kind.ljust(max(map(len, kinds))))
        yield Flow([when, what, verdict, Text.assemble((result.game_id, "dim"))], indent=2)


def _kind(result: GameResult, language: Language) -> str:
    return _MODES[result.mode].say(language) if result.mode in _MODES else _level(level_in(result), language)


def _verdict(result: GameResult, own: SeatResult, language: Language) -> Text:
    if result.ending == ENDING_ABORTED:
        words, style = _ABORTED, "dim"
    elif own.left:
        words, style = _LEFT, "dim"
    elif result.ending != ENDING_FINISHED:
        words, style = _ABANDONED, "dim"
    elif own.assisted or result.practice:
        words, style = _PRACTICE, "yellow"
    elif result.mode == MODE_DAILY:
        words, style = (_COUNTED, "") if result.counted else (_LATE, "yellow")
    else:
        words, style = _RESULT, "bold green" if own.won else ""
    return Text.assemble(
        (words.say(language, place=_PLACES[own.rank - 1].say(language), total=own.total), style)
    )


def _level(level: Level.ValueType, language: Language) -> str:
    return LEVELS[level].say(language) if level in LEVELS else ""
