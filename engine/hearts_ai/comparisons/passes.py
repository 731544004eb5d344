"""Contrasts between two passes, which speak only of the cards that differ."""

from collections.abc import Iterator

from hearts_ai.comparisons.dangers import Danger
from hearts_ai.comparisons.move import Contrast
from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES, QUEEN, highest, lowest
from hearts_ai.reasons.play import JACK, JACK_CATCHERS
from hearts_engine.advice import Advice, MistakeKind, Reason
from hearts_engine.play.cards import DECK, HEARTS, SPADES, Cards, Suit

_HIGH_CARDS = Cards.of(card for card in DECK if card.rank >= 10)
_LOW_CARDS = Cards.of(card for card in DECK if card.rank <= 6)
_ENOUGH_GUARDS = 4
_NOT_SPADES = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS)
"""The suits that it is good to be short of."""
_PUT_RIGHT_BY = {
    **dict.fromkeys(("PASSED_LOW", "PASSED_LOW_SPADE", "PASSED_QUEENS_SPADE"), "PASS_SAVES_COVER"),
    **dict.fromkeys(
        ("PASSED_WINNERS", "PASSED_STOPPER", "PASSED_JACK", "PASSED_CATCHER", "PASSED_HIGH_FOR_JACK"),
        "PASS_SAVES_HIGH",
    ),
}
"""What keeping the cards is good for, by the risk of giving them away."""


class _Passes:
    def __init__(self, hand: Cards, played: Cards, better: Cards) -> None:
        self.hand, self.better_hand = hand - played, hand - better
        self.given = played - better
        """What should have been kept."""
        self.kept = better - played
        """What should have been passed."""


def contrasts(hand: Cards, played: Cards, better: Cards, danger: Danger) -> Iterator[Contrast]:
    """The risk is about one side of the swap, and the change, if it can be, about the other."""
    passes = _Passes(hand, played, better)
    for kind, risk in _risks(passes, danger):
        if not risk.cards:
            continue
        is_kept = risk.cards[0] in passes.kept
        other_side = passes.given if is_kept else passes.kept
        changes = [
            change for change in _changes(passes, danger) if change.cards and change.cards[0] in other_side
        ]
        if code := "PASS_SHEDS_RISK" if is_kept else _PUT_RIGHT_BY.get(risk.reason.code):
            is_grave = kind in (MistakeKind.KEPT_QUEEN, MistakeKind.KEPT_HIGH_SPADE)
            changes.insert(0 if is_grave else len(changes), Advice(risk.cards, Reason(code)))
        yield from (Contrast(kind, risk, change) for change in changes)


def _risks(passes: _Passes, danger: Danger) -> Iterator[tuple[MistakeKind, Advice]]:
    """Each with the cards that it is true of, which may be none."""
    given, kept = passes.given, passes.kept
    match danger:
        case Danger.OWN_MOON:
            yield MistakeKind.MISSED_MOON, _about(_higher(given, kept), "PASSED_WINNERS")
            yield MistakeKind.MISSED_MOON, _about(_weaker(kept, given), "KEPT_LOSERS")
        case Danger.OTHER_MOON:
            yield MistakeKind.ALLOWED_MOON, _about(_higher(given, kept & HEARTS) & HEARTS, "PASSED_STOPPER")
        case Danger.JACK:
            yield MistakeKind.MISSED_JACK, _about(given & JACK, "PASSED_JACK")
            if not kept & JACK_CATCHERS:
                yield MistakeKind.MISSED_JACK, _about(given & JACK_CATCHERS, "PASSED_CATCHER")
            yield MistakeKind.MISSED_JACK, _about(_higher(given, kept), "PASSED_HIGH_FOR_JACK")
        case Danger.QUEEN:
            yield from _risking_the_queen(passes)
            yield from _winning_tricks(passes)
        case Danger.HEARTS:
            yield MistakeKind.WEAK_PASS, _about(_higher(kept, given & HEARTS) & HEARTS, "KEPT_HIGH_HEART")
            yield from _winning_tricks(passes)


def _winning_tricks(passes: _Passes) -> Iterator[tuple[MistakeKind, Advice]]:
    given, kept = passes.given, passes.kept
    for suit in _emptied(passes):
        yield MistakeKind.MISSED_VOID, _about(kept & suit.cards, "KEPT_SUIT", suit)
    yield MistakeKind.WEAK_PASS, _about(_higher(kept, given) - QUEEN - LOW_SPADES, "KEPT_HIGH")
    yield MistakeKind.WEAK_PASS, _about(_lower(given, kept), "PASSED_LOW")
    for suit in _shortened(passes):
        yield MistakeKind.MISSED_VOID, _about(kept & suit.cards, "KEPT_MORE_OF_SUIT", suit)
    yield MistakeKind.WEAK_PASS, _about(_guarded(passes), "PASSED_GUARDED")


def _risking_the_queen(passes: _Passes) -> Iterator[tuple[MistakeKind, Advice]]:
    given, kept, hand = passes.given, passes.kept, passes.hand
    if kept & QUEEN:
        is_exposed = len(hand & SPADES - QUEEN) < _ENOUGH_GUARDS
        yield MistakeKind.KEPT_QUEEN, _about(QUEEN, "KEPT_EXPOSED_QUEEN" if is_exposed else "KEPT_THE_QUEEN")
    if not hand & QUEEN and len(kept & HIGH_SPADES) > len(given & HIGH_SPADES):
        yield MistakeKind.KEPT_HIGH_SPADE, _about(kept & HIGH_SPADES, "KEPT_ABOVE_QUEEN")
    if given & QUEEN and len(passes.better_hand & SPADES - QUEEN) >= _ENOUGH_GUARDS - 1:
        yield MistakeKind.WEAK_PASS, _about(QUEEN, "PASSED_SAFE_QUEEN")
    if passes.better_hand & hand & QUEEN and len(given & SPADES) > len(kept & SPADES):
        yield MistakeKind.SPENT_LOW_SPADE, _about(given & SPADES, "PASSED_QUEENS_SPADE")
    if _has_fewer_guards(passes):
        yield MistakeKind.SPENT_LOW_SPADE, _about(given & LOW_SPADES, "PASSED_LOW_SPADE")


def _changes(passes: _Passes, danger: Danger) -> Iterator[Advice]:
    """Each with the cards that it is true of, which may be none."""
    given, kept = passes.given, passes.kept
    if danger in (Danger.OWN_MOON, Danger.OTHER_MOON, Danger.JACK):
        yield _about(_weaker(kept, given), "PASS_SHEDS_LOSERS")
        yield _about(given & _HIGH_CARDS, "PASS_SAVES_HIGH")
        return
    for suit in _emptied(passes):
        yield _about(kept & suit.cards, "PASS_EMPTIES", suit)
    if _has_fewer_guards(passes):
        yield _about(given & LOW_SPADES, "PASS_SAVES_LOW_SPADE")
    yield _about(_lower(given, kept), "PASS_SAVES_LOW")
    yield _about(_higher(kept, given) - LOW_SPADES, "PASS_SHEDS_HIGH")
    yield _about(_guarded(passes), "PASS_SAVES_GUARDED")
    for suit in _NOT_SPADES:
        own, instead = passes.hand & suit.cards, passes.better_hand & suit.cards
        if own and instead and highest(instead) < highest(own):
            reason = Reason("PASS_LOWERS_SUIT", suit=suit, card=highest(instead))
            yield Advice(tuple(own.above(highest(instead))), reason)
    for suit in _shortened(passes):
        yield _about(kept & suit.cards, "PASS_SHORTENS", suit)


def _higher(cards: Cards, others: Cards) -> Cards:
    """The high ones that outrank the lowest of the others."""
    return Cards.of(card for card in cards & _HIGH_CARDS if not others or card.rank > lowest(others).rank)


def _lower(cards: Cards, others: Cards) -> Cards:
    return Cards.of(card for card in cards & _LOW_CARDS if card.rank < highest(others).rank)


def _weaker(cards: Cards, others: Cards) -> Cards:
    """Those that may lose a trick, and that one of the others outranks."""
    return Cards.of(card for card in cards if card.rank < min(highest(others).rank, 12))


def _guarded(passes: _Passes) -> Cards:
    """The high cards that were passed, though they had two lower ones to go with them."""
    return Cards.of(card for card in passes.given & _HIGH_CARDS if len(passes.better_hand.below(card)) >= 2)


def _has_fewer_guards(passes: _Passes) -> bool:
    return len(passes.hand & LOW_SPADES) < len(passes.better_hand & LOW_SPADES)


def _emptied(passes: _Passes) -> list[Suit]:
    return [suit for suit in _NOT_SPADES if passes.hand & suit.cards and not passes.better_hand & suit.cards]


def _shortened(passes: _Passes) -> list[Suit]:
    lengths = {suit: len(passes.better_hand & suit.cards) for suit in _NOT_SPADES}
    return [suit for suit, length in lengths.items() if length < min(len(passes.hand & suit.cards), 3)]


def _about(cards: Cards, code: str, suit: Suit | None = None) -> Advice:
    return Advice(tuple(cards), Reason(code, suit=suit))
