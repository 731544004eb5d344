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
from hearts_locales import Language, Message, Plural

POINTS, MATCHPOINTS = Message("Points"), Message("Matchpoints")
PEOPLE_ONLY = Message(
    "The weekly ranks people only, and a program has played for you, so you are not ranked."
)
PRACTICE = Message("You have played a deal of this weekly as practice, so you are not ranked.")
NO_RESULTS = Message("No result counts on this deal.")
NOBODY_PLAYED = Message("Nobody played this deal.")
NO_PAR = Message("This deal has no par.")
LATE = Message("The tournament closed before you finished this deal, so it earns no matchpoints.")

_TO_PAR = Message("To par")
_NOT_FINISHED = Message("You did not finish this deal, so it earns no matchpoints.")
_PLACE = Message("Rank {rank} of {players} on this deal. Matchpoints: {matchpoints} ({percent}).")
_ALONE = Message("Nobody else has a result on this deal.")
_BEATEN = Plural(
    "{count} entrant has not finished this deal, and counts as beaten.",
    "{count} entrants have not finished this deal, and count as beaten.",
)
_FIRST_FEW = Message("These are the first {shown} of {players}.")


def results_page(results: Results, language: Language) -> RenderableType:
    heading = Heading(
        scores.deal_title(results.deal, results.tournament.deal_count, language),
        plain(results.tournament.code),
    )
    own = results.own
    if results.is_unplayed:
        return Group(heading, NOBODY_PLAYED.say(language))
    if own is None:
        return Group(
            heading, _par(results, language), *_everyone(results, language), *_beaten(results, language)
        )
    points = own.points if own.HasField("points") else None
    return Group(heading, after_a_deal(results, points, language, late=own.late))


def after_a_deal(
    results: Results, points: int | None, language: Language, late: bool = False
) -> RenderableType:
    """The table knows the player's own `points`, or that they did not finish, before scoring does."""
    if points is None:
        lines = [Text((LATE if late else _NOT_FINISHED).say(language), "bold"), _par(results, language)]
    else:
        headline = Text(standing_page.against_par(points, results.par, language), "bold")
        lines = [headline, _par(results, language), _place(results, language)]
    is_under_par = points is not None and results.par is not None and points < results.par
    verdict = banner(Text("\n").join(lines), "green" if is_under_par else "blue")
    has_others = results.figures.total_size > bool(results.own and results.own.counted)
    return Group(verdict, *(_everyone(results, language) if has_others else ()), *_beaten(results, language))


def matchpoints(earned: float, language: Language) -> str:
    return f"{Number(earned, language):,.1f}"


def how_many(shown: int, players: int, language: Language) -> Iterator[Text]:
    if shown < players:
        yield Text(_FIRST_FEW.say(language, shown=shown, players=players), "dim")


def _beaten(results: Results, language: Language) -> Iterator[Text]:
    finishers, entrants = results.figures.total_size, results.figures.entrants
    if 0 < finishers < entrants:
        yield Text(_BEATEN.say(language, count=entrants - finishers), "dim")


def _par(results: Results, language: Language) -> Text:
    if results.has_no_par:
        return Text(NO_PAR.say(language))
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
    has_rivals = max(players, results.figures.entrants) > 1
    return Text((_PLACE if has_rivals else _ALONE).say(language, rank=own.rank, players=players, **earned))


def _why_not_counted(result: DealResult) -> Message:
    if result.voided:
        return standing_page.VOIDED
    return LATE if result.late else PEOPLE_ONLY if result.by_program else PRACTICE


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
