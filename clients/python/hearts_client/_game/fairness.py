"""Checks each deal, once its hands are shown, against what this client saw and sent before."""

from collections.abc import Iterator, Mapping
from enum import Enum
from typing import NamedTuple

import grpc

from hearts.v1.game_pb2 import (
    PASS_DIRECTION_ACROSS,
    PASS_DIRECTION_LEFT,
    PASS_DIRECTION_RIGHT,
    PHASE_CHOOSING,
    PHASE_PASSING,
    PHASE_PLAYING,
    DealView,
    GameView,
    Hand,
    OpenDeal,
)
from hearts.v1.update_pb2 import Update
from hearts_client._errors import UnfairDealError
from hearts_client._game.shuffle import MAX_ENTROPY_BYTES, hash_of_seed, shuffled_hands
from hearts_client._game.views import has_fixed_cards
from hearts_locales import Language, Message

_SEATS = range(4)
_SEATS_TO_THE_RECEIVER = {PASS_DIRECTION_LEFT: 1, PASS_DIRECTION_ACROSS: 2, PASS_DIRECTION_RIGHT: 3}

_UNFAIR = Message("Deal {number} was not fair: {why}.")


class Violation(Enum):
    """A member's name is the `reason` of its UnfairDealError."""

    SEED_NOT_PROMISED = Message("no hash of its seed was published beforehand")
    SEED_NOT_SHOWN = Message("the server did not show its shuffle")
    SEED_CHANGED = Message("its seed is not the one whose hash was published")
    SHARE_DROPPED = Message("the server took your randomness and left it out")
    SHARE_FORGED = Message("it has randomness from a seat that could send none")
    HANDS_NOT_SHUFFLED = Message("its hands do not follow from its seed")
    OTHER_CARDS_DEALT = Message("the cards that were dealt are not those shown afterwards")


class _Seen(NamedTuple):
    """What was known of a deal while it was still hidden."""

    seed_hash: bytes
    may_have_sent: frozenset[int]
    """The seats that could have added randomness. A bot may have one by the end of the deal."""
    seat: int | None = None
    """The player's, who may have lost it by the end of the deal, or taken it in the middle."""
    hand: set[str] | None = None


class FairnessCheck:
    def __init__(self, view: GameView, own_entropy: Mapping[bytes, bytes], language: Language) -> None:
        self._own_entropy, self._language = own_entropy, language
        self.start_from(view)

    def start_from(self, view: GameView) -> None:
        self._promised = view.next_seed_hash
        self._seen: _Seen | None = None
        if view.phase in (PHASE_PASSING, PHASE_PLAYING, PHASE_CHOOSING):
            # A view does not tell a bot that was dealt in from one that took over from someone removed.
            senders = frozenset(_SEATS) if view.HasField("hosting") else _senders(view)
            self._seen = _Seen(view.deal.seed_hash, senders)
            if view.HasField("seat"):
                self._note_the_hand(view.seat, view.hand, view.deal)

    def check_update(self, update: Update, view: GameView) -> None:
        """`view` is from before the update. After an UnfairDealError, the same update passes."""
        match update.WhichOneof("event"):
            case "seed_committed":  # a second hash for one deal must not undo the first
                self._promised = self._promised or update.seed_committed.seed_hash
            case "deal_started":
                self._check(OpenDeal(), view)
                self._seen, self._promised = _Seen(self._promised, _senders(view)), b""
                if update.HasField("hand"):
                    self._note_the_hand(view.seat, update.hand, update.deal_started.deal)
            case "seat_changed" if update.HasField("hand") and not view.HasField("seat"):
                self._note_the_hand(update.seat_changed.seat, update.hand, update.seat_changed.deal)
            case "deal_ended":
                self._check(update.deal_ended.deal, view)
            case "game_ended":
                self._check(update.game_ended.unfinished_deal, view)

    def _note_the_hand(self, seat: int, hand: Hand, deal: DealView) -> None:
        if self._seen and self._seen.seat is None:
            played = {card for player, card in _plays(deal) if player == seat}
            dealt = {*hand.cards, *played, *deal.given_cards} - set(deal.received_cards)
            self._seen = self._seen._replace(seat=seat, hand=dealt)

    def _check(self, shown: OpenDeal, view: GameView) -> None:
        seen, self._seen = self._seen, None
        if seen and (violation := _violation_in(shown, seen, self._own_entropy.get(seen.seed_hash), view)):
            message = _UNFAIR.say(self._language, number=view.deal.number, why=violation.value)
            raise UnfairDealError(grpc.StatusCode.DATA_LOSS, violation.name, message)


def _violation_in(
    shown: OpenDeal, seen: _Seen, own_entropy: bytes | None, view: GameView
) -> Violation | None:
    shuffle = shown.shuffle
    if not seen.seed_hash:
        return Violation.SEED_NOT_PROMISED
    if len(shuffle.entropy) != len(_SEATS) or max(map(len, shuffle.entropy)) > MAX_ENTROPY_BYTES:
        return Violation.SEED_NOT_SHOWN
    if hash_of_seed(shuffle.seed) != seen.seed_hash:
        return Violation.SEED_CHANGED
    if own_entropy and seen.seat is not None and shuffle.entropy[seen.seat] != own_entropy:
        return Violation.SHARE_DROPPED
    if any(shuffle.entropy[seat] and seat not in seen.may_have_sent for seat in _SEATS):
        return Violation.SHARE_FORGED
    hands = [set(hand.cards) for hand in shown.hands]
    if hands != shuffled_hands(shuffle.seed, shuffle.entropy):
        return Violation.HANDS_NOT_SHUFFLED
    is_own_hand = seen.seat is None or seen.hand == hands[seen.seat]
    return None if is_own_hand and _were_held(view.deal, hands, shown) else Violation.OTHER_CARDS_DEALT


def _were_held(deal: DealView, hands: list[set[str]], shown: OpenDeal) -> bool:
    """Whether the cards that each seat played came from the hands shown, which covers the other seats too."""
    holder = {card: seat for seat, hand in enumerate(hands) for card in hand}
    offset = _SEATS_TO_THE_RECEIVER.get(deal.direction, 0)
    for seat, given, hand in zip(_SEATS, shown.passes, hands, strict=False):
        if len(given.cards) > 3 or not hand.issuperset(given.cards):
            return False
        holder |= dict.fromkeys(given.cards, (seat + offset) % len(_SEATS))
    return all(holder.get(card) == seat for seat, card in _plays(deal))


def _senders(view: GameView) -> frozenset[int]:
    people = (seat for seat, occupant in enumerate(view.occupants) if occupant.player_id)
    return frozenset(() if has_fixed_cards(view) else people)


def _plays(deal: DealView) -> Iterator[tuple[int, str]]:
    for trick in (*deal.tricks, deal.current_trick):
        for place, card in enumerate(trick.cards):
            yield (trick.leader + place) % len(_SEATS), card
