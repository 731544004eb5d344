"""A record to a game, with every move put before the referee."""

from collections import Counter
from contextlib import suppress
from dataclasses import fields, replace

from hearts_engine.commands import Command, PassCards, PlayCard, StartDeal
from hearts_engine.events import GameCreated
from hearts_engine.game.decide import advance
from hearts_engine.game.evolve import fold
from hearts_engine.game.state import Game, Phase
from hearts_engine.play.cards import Card, Cards, NotACardError, parse_cards
from hearts_engine.play.refusal import Refusal
from hearts_engine.play.rules import STANDARD, Rules
from hearts_engine.play.seats import BySeat, PassDirection
from hearts_engine.play.shuffle import MAX_ENTROPY_BYTES, Shuffle
from hearts_engine.record import faults
from hearts_engine.record.errors import RecordError
from hearts_engine.record.writer import FORMAT
from hearts_locales import Language, Words
from hearts_text.refusals import explain


def read_record(record: object) -> Game:
    """Replays one parsed JSON value. Raises RecordError."""
    if not isinstance(record, dict):
        raise RecordError("INVALID_RECORD", faults.NOT_AN_OBJECT)
    if record.get("format") != FORMAT:
        raise RecordError("UNKNOWN_FORMAT", faults.FORMAT.filled(format=FORMAT))
    game = fold([GameCreated(_rules(record.get("rules")))])
    deals = record.get("deals")
    if not isinstance(deals, list) or not deals:
        raise RecordError("INVALID_RECORD", faults.DEALS)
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
        raise RecordError("INVALID_RULES", faults.RULES)
    known = [field.name for field in fields(Rules)]
    if unknown := [key for key in written if key not in known]:
        raise RecordError(
            "INVALID_RULES", faults.UNKNOWN_RULE.filled(rule=unknown[0], known=", ".join(known))
        )
    try:
        return Rules(**written)
    except ValueError as error:
        raise RecordError("INVALID_RULES", faults.RULE_VALUE.filled(fault=error)) from None


def _replay_deal(game: Game, deal: object) -> Game:
    if not isinstance(deal, dict):
        raise RecordError("INVALID_RECORD", faults.DEAL)
    direction = _direction(deal.get("pass"))
    dealing = StartDeal(direction, _hands(deal.get("hands")), _shuffle(deal.get("shuffle")))
    game = _allowed(game, dealing, faults.DEALING, direction=direction)
    if deal.get("passes") not in (None, []):
        for seat, cards in enumerate(_by_seat("passes", deal["passes"])):
            if cards:
                codes = " ".join(card.code for card in cards)
                game = _allowed(
                    game, PassCards(seat, game.turn, cards), faults.PASSING, seat=seat, cards=codes
                )

    plays = "" if deal.get("plays") is None else deal["plays"]
    if not isinstance(plays, str):
        raise RecordError("INVALID_RECORD", faults.PLAYS)
    for number, text in enumerate(plays.replace(",", " ").split(), 1):
        try:
            game = _replay_card(game, text)
        except RecordError as error:
            raise replace(error, play=number) from None
    return game


def _replay_card(game: Game, text: str) -> Game:
    (card,) = _cards(text)
    if not game.waiting_for:
        raise RecordError("TOO_MANY_PLAYS", faults.TOO_MANY_PLAYS)
    seat = game.waiting_for[0]
    what = faults.NO_PASS if game.phase is Phase.PASSING else faults.PLAYING
    return _allowed(game, PlayCard(seat, game.turn, card), what, seat=seat, card=card)


def _allowed(game: Game, command: Command, what: Words, **details: object) -> Game:
    outcome = advance(game, command)
    if isinstance(outcome, Game):
        return outcome
    if outcome in (Refusal.GAME_OVER, Refusal.DEAL_UNFINISHED, Refusal.WRONG_SHUFFLE):  # they say it all
        what = Words("", "")
    sentences = (what.say(language, **details) + explain(outcome, language) for language in Language)
    raise RecordError(outcome.name, Words(*sentences))


def _direction(written: object) -> PassDirection:
    try:
        return PassDirection(written.strip().lower() if isinstance(written, str) else "")
    except ValueError:
        raise RecordError("INVALID_RECORD", faults.DIRECTION) from None


def _hands(written: object) -> BySeat[Cards]:
    hands = _by_seat("hands", written)
    for seat, hand in enumerate(hands):
        if len(hand) != 13:
            raise RecordError("INVALID_HANDS", faults.HAND_SIZE.filled(seat=seat, size=len(hand)))
    [(card, times)] = Counter(card for hand in hands for card in hand).most_common(1)
    if times > 1:
        raise RecordError("INVALID_HANDS", faults.DEALT_TWICE.filled(card=card))
    return tuple(map(Cards.of, hands))


def _shuffle(written: object) -> Shuffle | None:
    match written:
        case None:
            return None
        case {
            "seed": str(seed),
            "seed_hash": str(seed_hash),
            "entropy": [str(), str(), str(), str()] as shares,
        }:
            with suppress(ValueError):
                shuffle = Shuffle(bytes.fromhex(seed), tuple(map(bytes.fromhex, shares)))
                if shuffle.seed_hash != bytes.fromhex(seed_hash):
                    raise RecordError(Refusal.WRONG_SHUFFLE.name, faults.SEED_HASH)
                if max(map(len, shuffle.entropy)) <= MAX_ENTROPY_BYTES:
                    return shuffle
    raise RecordError("INVALID_RECORD", faults.SHUFFLE)


def _by_seat(key: str, written: object) -> BySeat[tuple[Card, ...]]:
    if not isinstance(written, list) or [type(cards) for cards in written] != [str] * 4:
        raise RecordError("INVALID_RECORD", faults.BY_SEAT.filled(key=key))
    return tuple(map(_cards, written))


def _cards(text: str) -> tuple[Card, ...]:
    try:
        return parse_cards(text)
    except NotACardError as error:
        raise RecordError("INVALID_CARD", faults.NOT_A_CARD.filled(text=error.text[:20])) from None
