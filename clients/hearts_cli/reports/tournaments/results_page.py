"""Everyone's result on a deal, and how the player's own stands among them."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from hearts.v1.scoring_service_pb2 import DealResult
from hearts_cli.display import scores
from hearts_cli.display.formats import Number, percent
from hearts_cli.display.layout import Heading, banner
from hearts_cli.display.ranks import Row, ranks_table, to_par
from hearts_cli.display.text import plain
from hearts_cli.reports.daily import standing_page
from hearts_cli.reports.tournaments.figures import Results
from hearts_locales import Language, Message

POINTS, MATCHPOINTS = Message("Points"), Message("Matchpoints")
PEOPLE_ONLY = Message(
    "The weekly ranks people only, and a program has played for you, so you are not ranked."
)
PRACTICE = Message("You have played a deal of this weekly as practice, so you are not ranked.")

_TO_PAR = Message("To par")
NO_RESULTS = Message("No result counts on this deal.")
_NOT_FINISHED = Message("You did not finish this deal, so it earns no matchpoints.")
_LATE = Message("It ended after the closing time, so it earns no matchpoints.")
_PLACE = Message("Rank {rank} of {players} on this deal. Matchpoints: {matchpoints} ({percent}).")
_ALONE = Message("Nobody else has a result on this deal.")
_FIRST_FEW = Message("These are the first {shown} of {players}.")


def results_page(results: Results, language: Language) -> RenderableType:
    heading = Heading(
        scores.deal_title(results.deal, results.tournament.deal_count, language),
        plain(results.tournament.code),
    )
    own = results.own
    if own is None:
        return Group(heading, _par(results, language), *_everyone(results, language))
    return Group(heading, after_a_deal(results, own.points if own.HasField("points") else None, language))


def after_a_deal(results: Results, points: int | None, language: Language) -> RenderableType:
    """`points` are the player's own, which the table knows before scoring does. None if they gave it up."""
    if points is None:
        lines = [Text(_NOT_FINISHED.say(language), "bold"), _par(results, language)]
    else:
        headline = Text(standing_page.against_par(points, results.par, language), "bold")
        lines = [headline, _par(results, language), _place(results, language)]
    is_under_par = points is not None and results.par is not None and points < results.par
    verdict = banner(Text("\n").join(lines), "green" if is_under_par else "blue")
    has_others = results.figures.total_size > bool(results.own and results.own.counted)
    return Group(verdict, *(_everyone(results, language) if has_others else ()))


def matchpoints(earned: float, language: Language) -> str:
    return f"{Number(earned, language):,.1f}"


def how_many(shown: int, players: int, language: Language) -> Iterator[Text]:
    if shown < players:
        yield Text(_FIRST_FEW.say(language, shown=shown, players=players), "dim")


def _par(results: Results, language: Language) -> Text:
    return Text(standing_page.par_line(results.par, plain(results.figures.par_bot_name), language))


def _place(results: Results, language: Language) -> Text:
    own, players = results.own, results.figures.total_size
    if own is None:
        return Text(standing_page.UNSCORED.say(language), "yellow")
    if not own.counted:
        return Text(_why_not_counted(own).say(language), "yellow")
    earned = {
        "matchpoints": matchpoints(own.matchpoints, language),
        "percent": percent(own.percent, language),
    }
    return Text((_PLACE if players > 1 else _ALONE).say(language, rank=own.rank, players=players, **earned))


def _why_not_counted(result: DealResult) -> Message:
    if result.voided:
        return standing_page.VOIDED
    return _LATE if result.late else PEOPLE_ONLY if result.by_program else PRACTICE


def _everyone(results: Results, language: Language) -> Iterator[RenderableType]:
    def row(line: DealResult) -> Row:
        figures = str(line.points), to_par(line.points, results.par), matchpoints(line.matchpoints, language)
        return Row(line.rank, line.player_id, line.display_name, figures, line.by_program)

    if not results.lines:
        yield NO_RESULTS.say(language)
        return
    own = row(results.own) if results.own and results.own.counted else None
    yield ranks_table((POINTS, _TO_PAR, MATCHPOINTS), list(map(row, results.lines)), own, language)
    yield from how_many(len(results.lines), results.figures.total_size, language)
