"""A record to a game, with every move checked against the rules."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from hearts_engine.commands import ChooseMoon, Command, PassCards, PlayCard, StartDeal
from hearts_engine.game.decide import advance
from hearts_engine.game.setup import FROM_NOTHING, Start
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.cards import Card, Cards, NotACardError, parse_cards
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import (
    CHOICES,
    NUMBERS,
    RULE_NAMES,
    STANDARD,
    BadRuleError,
    Moon,
    Rules,
    UnknownRuleError,
)
from hearts_engine.play.seats import BySeat, PassDirection
from hearts_engine.play.shuffle import MAX_ENTROPY_BYTES, Shuffle
from hearts_engine.record.errors import Fault, RecordError
from hearts_engine.record.writer import FORMAT, FORMAT_WITH_START


def read_record(record: object) -> Game:
    """Replays one parsed JSON value. Raises RecordError."""
    if not isinstance(record, dict):
        raise RecordError(Fault.NOT_AN_OBJECT)
    if record.get("format") != (FORMAT_WITH_START if (has_start := _has_start(record)) else FORMAT):
        raise RecordError(Fault.UNKNOWN_FORMAT, {"format": FORMAT, "later": FORMAT_WITH_START})
    rules = _rules(record.get("rules"))
    start = _start(record.get("start"), rules) if has_start else FROM_NOTHING
    game = Game(rules, start=start, totals=start.totals)
    deals = record.get("deals")
    if not isinstance(deals, list) or not deals:
        raise RecordError(Fault.BAD_DEALS)
    for number, deal in enumerate(deals, 1):
        try:
            game = _replay_deal(game, deal)
        except RecordError as error:
            raise replace(error, deal=number) from None
    return game


def _has_start(record: dict[str, object]) -> bool:
    """In the first format "start" is free for other uses, such as a time."""
    if record.get("format") == FORMAT_WITH_START:
        return "start" in record
    return isinstance(start := record.get("start"), dict) and start.keys() >= set(Start._fields)


def _rules(written: object) -> Rules:
    if written is None:
        return STANDARD
    if not isinstance(written, dict):
        raise RecordError(Fault.BAD_RULES)
    try:
        return Rules.read(written)
    except UnknownRuleError as error:
        raise RecordError(Fault.UNKNOWN_RULE, {"rule": error.rule, "known": ", ".join(RULE_NAMES)}) from None
    except BadRuleError as error:
        raise _bad_rule(error.rule, error.value) from None


def _bad_rule(rule: str, value: object) -> RecordError:
    if rule in NUMBERS:
        return RecordError(Fault.BAD_NUMBER, {"rule": rule, "highest": NUMBERS[rule][-1]})
    if rule in CHOICES:
        facts = {"rule": rule, "value": str(value)[:40], "known": ", ".join(CHOICES[rule])}
        return RecordError(Fault.BAD_CHOICE, facts)
    return RecordError(Fault.BAD_SWITCH, {"rule": rule})


def _start(written: object, rules: Rules) -> Start:
    if not isinstance(written, dict) or written.keys() != set(Start._fields):
        raise RecordError(Fault.BAD_START)
    totals, deals_played = written["totals"], written["deals_played"]
    if not (isinstance(totals, list) and len(totals) == 4 and _are_among(totals, rules.possible_totals)):
        lowest, highest = rules.possible_totals[0], rules.possible_totals[-1]
        raise RecordError(Fault.BAD_TOTALS, {"lowest": lowest, "highest": highest})
    if not _are_among([deals_played], rules.possible_deals_played):
        raise RecordError(Fault.BAD_DEALS_PLAYED, {"highest": rules.possible_deals_played[-1]})
    if rules.is_over(tuple(totals), deals_played):
        raise RecordError(Fault.STARTS_AFTER_THE_END)
    return Start(tuple(totals), deals_played)


def _are_among(numbers: list[object], allowed: range) -> bool:
    return all(type(number) is int and number in allowed for number in numbers)


def _replay_deal(game: Game, deal: object) -> Game:
    if not isinstance(deal, dict):
        raise RecordError(Fault.BAD_DEAL)
    if game.phase is Phase.CHOOSING:
        raise RecordError(Fault.NO_MOON_CHOICE, refusal=Refusal.DEAL_UNFINISHED)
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
    return game if deal.get("moon_choice") is None else _replay_moon(game, deal["moon_choice"])


def _replay_moon(game: Game, written: object) -> Game:
    if game.phase is not Phase.CHOOSING:
        raise RecordError(Fault.MOON_REFUSED, refusal=Refusal.NOT_CHOOSING)
    choice = written.strip().lower() if isinstance(written, str) else None
    if choice not in game.rules.moons:
        raise RecordError(Fault.MOON_REFUSED, refusal=Refusal.INVALID_MOON)
    return _after(game, ChooseMoon(game.waiting_for[0], game.turn, Moon(choice)), Fault.MOON_REFUSED)


def _replay_card(game: Game, text: str) -> Game:
    (card,) = _cards(text)
    if not game.waiting_for or game.phase is Phase.CHOOSING:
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
