"""Everyone's result on one deal of a tournament, and the caller's own on any."""

from hearts.v1 import scoring_service_pb2 as api
from hearts.v1.game_pb2 import ENDING_FINISHED
from hearts_runtime.rpc.fields import Pages
from hearts_runtime.store.database import Connection, rows
from hearts_scoring.attempts import has_used_a_program
from hearts_scoring.matchpoints import Spread, percent, possible_matchpoints
from hearts_scoring.queries.deal_figures import DealBoard, own_attempts, pars_of, score_counts
from hearts_scoring.queries.lines import names_of
from hearts_scoring.queries.sheets import UNBANNED_CARDS
from hearts_scoring.queries.tournament_view import TournamentView

_MOST = 2**31 - 1
_PAGES = Pages("!iq", first=(-_MOST, 0), last=(_MOST, 0))

_ENTRANTS = f"""
    SELECT count(*), array_agg(player_id::text) FILTER (WHERE by_program) FROM {UNBANNED_CARDS} AND sheet = %s
"""


async def deal_results(
    connection: Connection, view: TournamentView, request: api.ListDealResultsRequest
) -> api.ListDealResultsResponse:
    after, size = _PAGES.asked_by(request)
    view.admit_to(deal := request.deal)
    board = DealBoard(view.tournament.tournament_id, deal)
    spread = await board.spread(connection)
    page, last = await board.page(connection, after, size)
    [(entrants, programs)] = await rows(connection, _ENTRANTS, [board.tournament_id])
    programs = set(programs or ())
    results = [
        api.DealResult(
            deal=deal,
            player_id=each.player_id,
            display_name=each.name,
            game_id=each.game_id,
            points=each.points,
            counted=True,
            by_program=each.player_id in programs,
            ending=ENDING_FINISHED,
        )
        for each in page
    ]
    return api.ListDealResultsResponse(
        results=[_scored(result, spread, entrants) for result in results],
        own_result=next(iter(await own_results(connection, view, {deal: spread}, entrants)), None),
        next_page_token=_PAGES.token(last) if last else "",
        total_size=spread.finishers,
        entrants=entrants,
        spread=score_counts(spread),
        par=next(iter(await pars_of(connection, board.tournament_id, [deal])), None),
        pending=await view.is_pending(connection, [deal]),
    )


async def own_results(
    connection: Connection, view: TournamentView, spreads: dict[int, Spread], entrants: int
) -> list[api.DealResult]:
    """On the deals whose spreads are given."""
    attempts = await own_attempts(connection, view.player_id, view.tournament.tournament_id)
    if not attempts:
        return []
    [name], by_program = await names_of(connection, [view.player_id]), has_used_a_program(attempts)
    results = [
        api.DealResult(
            deal=each.deal,
            player_id=each.player_id,
            display_name=name,
            game_id=each.game_id,
            points=each.points,
            counted=each.counted,
            by_program=by_program,
            ending=each.ending,
            late=each.late,
            voided=each.voided,
        )
        for each in attempts
        if each.deal in spreads
    ]
    return [_scored(result, spreads[result.deal], entrants) for result in results]


def _scored(result: api.DealResult, spread: Spread, entrants: int) -> api.DealResult:
    if result.counted:
        result.rank = spread.rank(result.points)
        result.matchpoints = spread.matchpoints(result.points, entrants)
        result.percent = percent(result.matchpoints, possible_matchpoints(1, entrants))
    return result
