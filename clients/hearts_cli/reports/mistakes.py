"""A player's recurring kinds of mistake."""

from hearts.v1.table_service_pb2 import ListMistakesResponse, MistakeExample, MistakeKind
from hearts_cli.account.sign_in import signed_in
from hearts_cli.display.progress import progress_bar
from hearts_cli.reports.games.reviewer import decision_as_json
from hearts_locales import Language, Message

_REVIEWING = Message("Reviewing deals", context="a stage of a long job")


async def fetch_mistakes(server: str, games: int, language: Language) -> ListMistakesResponse:
    async with signed_in(server, language) as client:
        with progress_bar(language) as show:

            def show_progress(so_far: ListMistakesResponse) -> None:
                if not so_far.complete:
                    show(_REVIEWING, so_far.judged_deals, so_far.deals)

            return await client.mistakes(max_games=games, on_progress=show_progress)


def mistakes_as_json(found: ListMistakesResponse) -> dict[str, object]:
    return {"games": found.games, "deals": found.deals, "kinds": [_kind(kind) for kind in found.kinds]}


def _kind(kind: MistakeKind) -> dict[str, object]:
    return {
        "kind": kind.kind,
        "title": kind.title,
        "tip": kind.tip,
        "count": kind.count,
        "games": kind.games,
        "points_lost": kind.points_lost,
        "examples": [_example(example) for example in kind.examples],
    }


def _example(example: MistakeExample) -> dict[str, object]:
    game = {"game_id": example.game_id, "seat": example.seat, "end_time": example.end_time.ToJsonString()}
    return game | decision_as_json(example.decision)
