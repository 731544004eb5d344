"""A game on the server, fetched as a record, so that the record's reader checks it like any file."""

import json

from hearts.v1.game_pb2 import ENDING_FINISHED, GameView, OpenDeal
from hearts_cli.account.sign_in import signed_in
from hearts_cli.display.endings import how_it_was_cut_short
from hearts_cli.display.names import names_at
from hearts_cli.errors import CommandError
from hearts_cli.reports.games.replay import Origin
from hearts_engine.record.writer import FORMAT
from hearts_locales import Language, Words
from hearts_wire.enums import DIRECTIONS, ENDINGS

_NOTHING_YET = Words(
    "No deal of this game is over yet, so there is nothing to replay.",
    "Bu oyunda henüz biten dağıtım yok; izlenecek bir şey de yok.",
)


async def fetch(game_id: str, server: str, language: Language) -> tuple[bytes, Origin]:
    async with signed_in(server, language) as client:
        replay = await client.replay(game_id)
    view = replay.game
    is_cut_short = view.HasField("outcome") and view.outcome.ending != ENDING_FINISHED
    why = how_it_was_cut_short(view).say(language) if is_cut_short else ""
    if not replay.deals:
        raise CommandError(why or _NOTHING_YET.say(language), "NO_FINISHED_DEAL")
    record = {"format": FORMAT, "rules": _rules(view), "deals": [_written(deal) for deal in replay.deals]}
    ending = ENDINGS.members.get(view.outcome.ending) if is_cut_short else None
    origin = Origin(names_at(view, language), view.HasField("daily"), ending, why)
    return json.dumps(record).encode(), origin


def _rules(view: GameView) -> dict[str, object]:
    return {field.name: value for field, value in view.rules.ListFields()}


def _written(deal: OpenDeal) -> dict[str, object]:
    """Unlike an export, a replay has the deal in the middle of which the game was ended."""
    shuffle = deal.shuffle
    return {
        "pass": DIRECTIONS.members[deal.direction],
        "hands": [" ".join(hand.cards) for hand in deal.hands],
        "passes": [" ".join(given.cards) for given in deal.passes],
        "plays": " ".join(card for trick in deal.tricks for card in trick.cards),
        "shuffle": {
            "seed": shuffle.seed.hex(),
            "seed_hash": shuffle.seed_hash.hex(),
            "entropy": [share.hex() for share in shuffle.entropy],
        },
    }
