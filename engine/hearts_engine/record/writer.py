"""Deals to a record."""

import json
from collections.abc import Iterable
from typing import Any

from hearts_engine.game.setup import FROM_NOTHING, Start
from hearts_engine.play.deal import Deal
from hearts_engine.play.rules import STANDARD, Rules
from hearts_engine.play.seats import PassDirection

FORMAT = "hearts-record/1"
FORMAT_WITH_START = "hearts-record/2"
"""A reader of the first format refuses a rule that it does not know, but would pass over "start"."""


def write_record(rules: Rules, deals: Iterable[Deal], start: Start = FROM_NOTHING) -> str:
    """One line of JSON. It shows every hand, so the caller chooses deals that may be shown."""
    return json.dumps(record_of(rules, deals, start))


def record_of(rules: Rules, deals: Iterable[Deal], start: Start = FROM_NOTHING) -> dict[str, Any]:
    record: dict[str, Any] = {"format": FORMAT}
    if rules != STANDARD:
        record["rules"] = rules.written
    if start != FROM_NOTHING:
        record["format"] = FORMAT_WITH_START
        record["start"] = {"totals": list(start.totals), "deals_played": start.deals_played}
    record["deals"] = [_written(deal) for deal in deals]
    return record


def _written(deal: Deal) -> dict[str, object]:
    written: dict[str, object] = {"pass": deal.direction, "hands": [str(hand) for hand in deal.dealt]}
    if deal.direction is not PassDirection.NONE:
        written["passes"] = [str(cards) for cards in deal.passes]
    written["plays"] = " ".join(card.code for _, card in deal.board.plays()) if deal.board else ""
    if deal.moon_choice:
        written["moon_choice"] = deal.moon_choice
    if shuffle := deal.shuffle:
        written["shuffle"] = {
            "seed": shuffle.seed.hex(),
            "seed_hash": shuffle.seed_hash.hex(),
            "entropy": [share.hex() for share in shuffle.entropy],
        }
    return written
