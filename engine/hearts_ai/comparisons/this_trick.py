"""Contrasts for a card that takes the queen, or hearts, in the trick now in play."""

from collections.abc import Iterator

from hearts_ai.comparisons.dangers import Danger
from hearts_ai.comparisons.move import Contrast, Move
from hearts_ai.ranks import HIGH_SPADES, LOW_SPADES, QUEEN
from hearts_engine.advice import Advice, MistakeKind
from hearts_engine.play.cards import HEARTS, QUEEN_OF_SPADES, SPADES

_HARDLY_EVER = 0.03
_OFTEN = 0.5
"""A card that wins the trick more often than this is better for some other reason, if it has one."""


def contrasts(played: Move, better: Move, danger: Danger) -> Iterator[Contrast]:
    if not played.could_win:
        return
    if danger is Danger.QUEEN:
        kind, risks = MistakeKind.RISKED_QUEEN, _taking_the_queen(played, better)
    else:
        kind = MistakeKind.RISKY_LEAD if played.leads else MistakeKind.TOOK_POINTS
        risks = _taking_hearts(played, better)
    for risk in risks:
        for change in _safer(better, played, danger):
            yield Contrast(kind, risk, change)


def losing(better: Move, played: Move) -> Iterator[Advice]:
    """How the better card keeps from winning a trick that the played one could win."""
    if not better.tops_the_trick(better.card):
        yield better.says("STAYS_BELOW", card=better.trick.best)
    elif not better.could_win:
        yield better.says("ALL_BEAT_IT", suit=better.suit) if better.leads else better.says("MUST_BE_BEATEN")
    elif played.wins_more_than(better):
        is_rare = better.outlook.this_trick < _HARDLY_EVER
        yield better.says("HARDLY_WINS") if is_rare else better.says("WINS_LESS", number=better.percent_won)


def _taking_the_queen(played: Move, better: Move) -> Iterator[Advice]:
    if played.card is QUEEN_OF_SPADES:
        yield played.says("OWN_QUEEN_WINS" if played.wins else "OWN_QUEEN_MAY_WIN")
    if not _may_take_the_queen(played):
        return
    is_alone = not _may_take_the_queen(better)
    if QUEEN_OF_SPADES in played.trick.cards:
        if played.wins and not better.wins:
            yield played.says("WINS_QUEEN")
        elif is_alone:
            yield played.says("MAY_WIN_QUEEN")
    elif played.card in HIGH_SPADES:
        if better.card not in HIGH_SPADES and played.queen_holder is not None:
            yield played.says("ABOVE_PASSED_QUEEN", seat=played.queen_holder)
        elif better.card not in HIGH_SPADES:
            yield played.says("ABOVE_QUEEN")
    else:
        yield from _open_to_discards(played, better, Danger.QUEEN, is_alone)


def _may_take_the_queen(move: Move) -> bool:
    may_be_added = move.queen_may_fall and not move.trick_is_free and move.card not in SPADES - HIGH_SPADES
    return move.could_win and (may_be_added or QUEEN_OF_SPADES in move.trick_after(move.card).cards)


def _taking_hearts(played: Move, better: Move) -> Iterator[Advice]:
    if any(card in HEARTS for card in played.trick.cards):
        if played.wins and not better.wins:
            yield played.says("WINS_HEARTS")
        elif not better.could_win:
            yield played.says("MAY_WIN_HEARTS")
        elif played.wins_more_than(better):
            yield played.says("OFTEN_WINS_HEARTS", number=played.percent_won)
    elif played.card in HEARTS and played.out(played.suit):
        if better.card not in HEARTS or not better.could_win:
            yield played.says("STARTS_HEARTS")
        elif played.wins_more_than(better):
            yield played.says("OFTEN_WINS_HEARTS", number=played.percent_won)
    elif played.behind and not played.trick_is_free:
        yield from _open_to_discards(played, better, Danger.HEARTS, not better.could_win)


def _open_to_discards(played: Move, better: Move, danger: Danger, is_alone: bool) -> Iterator[Advice]:
    """A later seat may have none of the suit. `is_alone` says that the better card runs no such risk."""
    suit, is_queen = played.suit, danger is Danger.QUEEN
    points, left = QUEEN if is_queen else HEARTS, len(played.out(suit))
    if not left and (better.out(better.suit) or not better.could_win):
        yield played.says("NOBODY_FOLLOWS", suit=suit)
    if not left or not any(played.may_hold[seat] & points for seat in played.behind):
        return
    seat = played.discarder(suit, points)
    if seat is not None and (is_alone or not played.is_void(seat, better.suit)):
        yield played.says("SEAT_MAY_ADD_QUEEN" if is_queen else "SEAT_MAY_ADD_HEART", seat=seat, suit=suit)
    if played.wins and not better.wins:
        yield played.says("SURE_TO_RISK_QUEEN" if is_queen else "SURE_TO_RISK_HEARTS", suit=suit)
    if is_alone:
        yield played.says("ANYONE_MAY_ADD_QUEEN" if is_queen else "ANYONE_MAY_ADD_HEART", suit=suit)
    if played.wins_more_than(better):
        yield played.says(
            "OFTEN_RISKS_QUEEN" if is_queen else "OFTEN_RISKS_HEARTS", number=played.percent_won
        )
    if left < len(better.out(better.suit)):
        yield played.says("FEWER_FOLLOW", suit=suit)


def _safer(better: Move, played: Move, danger: Danger) -> Iterator[Advice]:
    if better.card is QUEEN_OF_SPADES and not better.could_win:
        yield better.says("GIVES_QUEEN")
    if danger is Danger.QUEEN and better.could_win:
        if played.card is QUEEN_OF_SPADES:
            yield better.says("HOLDS_QUEEN_BACK")
        elif better.card in LOW_SPADES and better.queen_is_out:
            yield better.says("DRAWS_QUEEN" if better.leads else "BELOW_QUEEN")
        elif played.card in HIGH_SPADES and better.card not in SPADES:
            yield better.says("NOT_A_SPADE", suit=better.suit)
    if better.outlook.this_trick <= _OFTEN:
        yield from losing(better, played)
    if better.leads and (
        better.card not in better.penalty_cards or (danger is Danger.QUEEN and better.card in HEARTS)
    ):
        left = len(better.out(better.suit))
        if played.card in HEARTS and better.card not in HEARTS:
            yield better.says("STARTS_NO_POINTS")
        elif left > max(len(played.out(played.suit)), 1):
            yield better.says("MORE_FOLLOW", suit=better.suit, number=left)
        elif better.nobody_has_shown_out(better.suit) and not played.nobody_has_shown_out(played.suit):
            yield better.says("ALL_MAY_FOLLOW", suit=better.suit)
    yield from losing(better, played)
    if better.penalties_now < _OFTEN / 2 and played.penalties_now >= _OFTEN:
        yield better.says("PROBABLY_CLEAN")
