"""Deals to a record."""

import json
from collections.abc import Iterable
from typing import Any

from hearts_engine.play.deal import Deal
from hearts_engine.play.rules import STANDARD, Rules
from hearts_engine.play.seats import PassDirection

FORMAT = "hearts-record/1"


def write_record(rules: Rules, deals: Iterable[Deal]) -> str:
    """One line of JSON. It shows every hand, so the caller chooses deals that may be shown."""
    return json.dumps(record_of(rules, deals))


def record_of(rules: Rules, deals: Iterable[Deal]) -> dict[str, Any]:
    record: dict[str, Any] = {"format": FORMAT}
    if rules != STANDARD:
        record["rules"] = rules.written
    record["deals"] = [_written(deal) for deal in deals]
    return record


def _written(deal: Deal) -> dict[str, object]:
    written: dict[str, object] = {"pass": deal.direction, "hands": [str(hand) for hand in deal.dealt]}
    if deal.direction is not PassDirection.NONE:
        written["passes"] = [str(cards) for cards in deal.passes]
    written["plays"] = " ".join(card.code for _, card in deal.board.plays()) if deal.board else ""
    if shuffle := deal.shuffle:
        written["shuffle"] = {
            "seed": shuffle.seed.hex(),
            "seed_hash": shuffle.seed_hash.hex(),
            "entropy": [share.hex() for share in shuffle.entropy],
        }
    return written
