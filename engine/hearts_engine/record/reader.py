"""A record to a game, with every move checked against the rules."""

from collections import Counter
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any

from hearts_engine.commands import Command, PassCards, PlayCard, StartDeal
from hearts_engine.game.decide import advance
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.cards import Card, Cards, NotACardError, parse_cards
from hearts_engine.play.rules import STANDARD, TARGET_SCORES, Rules
from hearts_engine.play.seats import BySeat, PassDirection
from hearts_engine.play.shuffle import MAX_ENTROPY_BYTES, Shuffle
from hearts_engine.record.errors import Fault, RecordError
from hearts_engine.record.writer import FORMAT


def read_record(record: object) -> Game:
    """Replays one parsed JSON value. Raises RecordError."""
    if not isinstance(record, dict):
        raise RecordError(Fault.NOT_AN_OBJECT)
    if record.get("format") != FORMAT:
        raise RecordError(Fault.UNKNOWN_FORMAT, {"format": FORMAT})
    game = Game(_rules(record.get("rules")))
    deals = record.get("deals")
    if not isinstance(deals, list) or not deals:
        raise RecordError(Fault.BAD_DEALS)
    for number, deal in enumerate(deals, 1):
        try:
            game = _replay_deal(game, deal)
        except RecordError as error:
            raise replace(error, deal=number) from None
    return game


def _rules(written: object) -> Rules:
    if written is None:
        return STANDARD
    if not isinstance(written, dict):
        raise RecordError(Fault.BAD_RULES)
    known = [field.name for field in fields(Rules)]
    if unknown := [key for key in written if key not in known]:
        raise RecordError(Fault.UNKNOWN_RULE, {"rule": unknown[0], "known": ", ".join(known)})
    for rule in known:
        _check_rule(rule, written.get(rule, getattr(STANDARD, rule)))
    return Rules(**written)


def _check_rule(rule: str, value: Any) -> None:
    """Tries one rule alone, so that the error can name it."""
    try:
        Rules(**{rule: value})
    except ValueError:
        if rule == "target_score":
            raise RecordError(Fault.BAD_TARGET_SCORE, {"highest": TARGET_SCORES[-1]}) from None
        raise RecordError(Fault.BAD_SWITCH, {"rule": rule}) from None


def _replay_deal(game: Game, deal: object) -> Game:
    if not isinstance(deal, dict):
        raise RecordError(Fault.BAD_DEAL)
    direction = _direction(deal.get("pass"))
    dealing = StartDeal(direction, _hands(deal.get("hands")), _shuffle(deal.get("shuffle")))
    game = _after(game, dealing, Fault.DEAL_REFUSED, direction=direction)
    if deal.get("passes") not in (None, []):
        for seat, cards in enumerate(_by_seat("passes", deal["passes"])):
            if cards:
                codes = " ".join(card.code for card in cards)
                game = _after(
                    game, PassCards(seat, game.turn, cards), Fault.PASS_REFUSED, seat=seat, cards=codes
                )

    plays = "" if deal.get("plays") is None else deal["plays"]
    if not isinstance(plays, str):
        raise RecordError(Fault.BAD_PLAYS)
    for number, text in enumerate(plays.replace(",", " ").split(), 1):
        try:
            game = _replay_card(game, text)
        except RecordError as error:
            raise replace(error, play=number) from None
    return game


def _replay_card(game: Game, text: str) -> Game:
    (card,) = _cards(text)
    if not game.waiting_for:
        raise RecordError(Fault.TOO_MANY_PLAYS)
    seat = game.waiting_for[0]
    fault = Fault.PLAY_BEFORE_PASS if game.phase is Phase.PASSING else Fault.PLAY_REFUSED
    return _after(game, PlayCard(seat, game.turn, card), fault, seat=seat, card=card)


def _after(game: Game, command: Command, fault: Fault, **facts: object) -> Game:
    outcome = advance(game, command)
    if isinstance(outcome, Game):
        return outcome
    raise RecordError(fault, facts, refusal=outcome)


def _direction(written: object) -> PassDirection:
    try:
        return PassDirection(written.strip().lower() if isinstance(written, str) else "")
    except ValueError:
        raise RecordError(Fault.BAD_DIRECTION) from None


def _hands(written: object) -> BySeat[Cards]:
    hands = _by_seat("hands", written)
    for seat, hand in enumerate(hands):
        if len(hand) != 13:
            raise RecordError(Fault.WRONG_HAND_SIZE, {"seat": seat, "size": len(hand)})
    [(card, times)] = Counter(card for hand in hands for card in hand).most_common(1)
    if times > 1:
        raise RecordError(Fault.DEALT_TWICE, {"card": card})
    return tuple(map(Cards.of, hands))


def _shuffle(written: object) -> Shuffle | None:
    match written:
        case None:
            return None
        case {
            "seed": str(seed),
            "seed_hash": str(seed_hash),
            "entropy": [str(), str(), str(), str()] as entropy,
        }:
            with suppress(ValueError):
                shuffle = Shuffle(bytes.fromhex(seed), tuple(map(bytes.fromhex, entropy)))
                if shuffle.seed_hash != bytes.fromhex(seed_hash):
                    raise RecordError(Fault.WRONG_SEED_HASH)
                if max(map(len, shuffle.entropy)) <= MAX_ENTROPY_BYTES:
                    return shuffle
    raise RecordError(Fault.BAD_SHUFFLE)


def _by_seat(key: str, written: object) -> BySeat[tuple[Card, ...]]:
    if not isinstance(written, list) or [type(cards) for cards in written] != [str] * 4:
        raise RecordError(Fault.NOT_BY_SEAT, {"key": key})
    return tuple(map(_cards, written))


def _cards(text: str) -> tuple[Card, ...]:
    try:
        return parse_cards(text)
    except NotACardError as error:
        raise RecordError(Fault.NOT_A_CARD, {"text": error.text[:20]}) from None
