"""A player's mistakes, sorted by kind, in their words."""

from collections import defaultdict

from hearts.v1 import table_service_pb2 as api
from hearts_engine.advice import MistakeKind
from hearts_locales import Language
from hearts_table.bots.mistakes import Findings, Mistake
from hearts_table.views.advice import decision
from hearts_table.views.names import Names
from hearts_text.mistakes import habit
from hearts_wire.times import timestamp

EXAMPLES = 3


def by_kind(findings: Findings, names: Names, language: Language) -> api.ListMistakesResponse:
    sorted_out = defaultdict(list)
    for mistake in findings.mistakes:
        sorted_out[mistake.judged.verdict.kind].append(mistake)
    kinds = [_kind(kind, mistakes, names, language) for kind, mistakes in sorted_out.items()]
    return api.ListMistakesResponse(
        kinds=sorted(
            kinds, key=lambda each: (each.kind == MistakeKind.OTHER, -each.count, -each.points_lost)
        ),
        games=findings.games,
        deals=findings.deals,
        judged_deals=findings.judged_deals,
        complete=findings.judged_deals == findings.deals,
    )


def _kind(kind: str, mistakes: list[Mistake], names: Names, language: Language) -> api.MistakeKind:
    costliest = sorted(mistakes, key=lambda mistake: -mistake.judged.verdict.points_lost)
    return api.MistakeKind(
        kind=kind,
        title=habit(kind).title.say(language),
        tip=habit(kind).tip.say(language),
        count=len(mistakes),
        games=len({mistake.game_id for mistake in mistakes}),
        points_lost=sum(mistake.judged.verdict.points_lost for mistake in mistakes),
        examples=[
            api.MistakeExample(
                game_id=game_id,
                seat=judged.choice.view.seat,
                decision=decision(judged, names.at(game), language),
                end_time=timestamp(ended_at),
            )
            for game_id, game, ended_at, judged in costliest[:EXAMPLES]
        ],
    )
