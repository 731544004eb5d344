"""A record to a game, with every move put before the referee."""

from collections import Counter
from dataclasses import fields, replace

from hearts_engine.cards import Card, Cards, NotACardError, parse_cards
from hearts_engine.commands import Command, PassCards, PlayCard, StartDeal
from hearts_engine.decide import advance
from hearts_engine.events import GameCreated
from hearts_engine.game import Game, Phase, fold
from hearts_engine.language import Language
from hearts_engine.record.errors import RecordError
from hearts_engine.record.writer import FORMAT
from hearts_engine.refusal import Refusal
from hearts_engine.rules import STANDARD, Rules
from hearts_engine.seats import BySeat, PassDirection
from hearts_engine.sentences import explain


def read_record(record: object) -> Game:
    """Replays one parsed JSON value. Raises RecordError."""
    if not isinstance(record, dict):
        raise RecordError("INVALID_RECORD", "A record is a JSON object; a file holds one, or one a line.")
    if record.get("format") != FORMAT:
        raise RecordError("UNKNOWN_FORMAT", f'"format" must be "{FORMAT}".')
    game = fold([GameCreated(_rules(record.get("rules")))])
    deals = record.get("deals")
    if not isinstance(deals, list) or not deals:
        raise RecordError("INVALID_RECORD", '"deals" must be a list of at least one deal.')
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
        raise RecordError("INVALID_RULES", '"rules" must be an object.')
    known = [field.name for field in fields(Rules)]
    if unknown := [key for key in written if key not in known]:
        raise RecordError("INVALID_RULES", f"{unknown[0]!r} is not a rule; there are {', '.join(known)}.")
    try:
        return Rules(**written)
    except ValueError as error:
        raise RecordError("INVALID_RULES", f"{error}.") from None


def _replay_deal(game: Game, deal: object) -> Game:
    if not isinstance(deal, dict):
        raise RecordError("INVALID_RECORD", "A deal must be an object.")
    direction = _direction(deal.get("pass"))
    game = _allowed(game, StartDeal(direction, _hands(deal.get("hands"))), f'"pass" is "{direction}"')
    if deal.get("passes") not in (None, []):
        for seat, cards in enumerate(_by_seat("passes", deal["passes"])):
            if cards:
                what = f"Seat {seat} passes {' '.join(card.code for card in cards)}"
                game = _allowed(game, PassCards(seat, game.turn, cards), what)

    plays = "" if deal.get("plays") is None else deal["plays"]
    if not isinstance(plays, str):
        raise RecordError("INVALID_RECORD", '"plays" must be a string of cards, like "2C 7C KC AC".')
    for number, text in enumerate(plays.replace(",", " ").split(), 1):
        try:
            game = _replay_card(game, text)
        except RecordError as error:
            raise replace(error, play=number) from None
    return game


def _replay_card(game: Game, text: str) -> Game:
    (card,) = _cards(text)
    if not game.waiting_for:
        raise RecordError("TOO_MANY_PLAYS", "A deal has 52 plays.")
    seat = game.waiting_for[0]
    what = f"Seat {seat} has no pass" if game.phase is Phase.PASSING else f"Seat {seat} plays {card}"
    return _allowed(game, PlayCard(seat, game.turn, card), what)


def _allowed(game: Game, command: Command, what: str) -> Game:
    outcome = advance(game, command)
    if isinstance(outcome, Game):
        return outcome
    sentence = explain(outcome, Language.ENGLISH)
    is_about_the_deal_before = outcome in (Refusal.GAME_OVER, Refusal.DEAL_UNFINISHED)
    raise RecordError(outcome.name, sentence if is_about_the_deal_before else f"{what}. {sentence}")


def _direction(written: object) -> PassDirection:
    try:
        return PassDirection(written.strip().lower() if isinstance(written, str) else "")
    except ValueError:
        raise RecordError("INVALID_RECORD", '"pass" must be "left", "right", "across" or "none".') from None


def _hands(written: object) -> BySeat[Cards]:
    hands = _by_seat("hands", written)
    for seat, hand in enumerate(hands):
        if len(hand) != 13:
            raise RecordError("INVALID_HANDS", f"Seat {seat} is dealt {len(hand)} cards, not 13.")
    [(card, times)] = Counter(card for hand in hands for card in hand).most_common(1)
    if times > 1:
        raise RecordError("INVALID_HANDS", f"{card} is dealt more than once.")
    return tuple(map(Cards.of, hands))


def _by_seat(key: str, written: object) -> BySeat[tuple[Card, ...]]:
    if not isinstance(written, list) or [type(cards) for cards in written] != [str] * 4:
        raise RecordError("INVALID_RECORD", f'"{key}" must be four strings of cards, one for each seat.')
    return tuple(map(_cards, written))


def _cards(text: str) -> tuple[Card, ...]:
    try:
        return parse_cards(text)
    except NotACardError as error:
        raise RecordError("INVALID_CARD", f"{error}.") from None
