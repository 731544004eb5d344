"""Each refusal as a sentence for the player."""

from functools import cache
from typing import NamedTuple

from hearts_engine.play.cards import Suit
from hearts_engine.play.refusal import Refusal
from hearts_locales import Language, Message
from hearts_text.cards import suit_name

_SENTENCES = {
    Refusal.GAME_NOT_FOUND: Message("There is no such game."),
    Refusal.NOT_SEATED: Message("You have no seat in this game."),
    Refusal.NOT_YOUR_SEAT: Message("That is not your seat."),
    Refusal.INVITE_NOT_FOUND: Message("No table has that code. It may be mistyped, or its game may be over."),
    Refusal.REMOVED: Message("The host has removed you from this table."),
    Refusal.NOT_AT_TABLE: Message("That person is no longer at this table."),
    Refusal.NOT_ABSENT: Message(
        "A bot can take a seat only in a game with no clock, from someone who is away or has kept the table"
        " waiting for a minute."
    ),
    Refusal.CANNOT_BE_REMOVED: Message(
        "You cannot remove yourself, the person who opened the table, or anyone from a rated game."
    ),
    Refusal.NOT_SHARED: Message("There is nobody to talk to in this game."),
    Refusal.TOO_MANY_PHRASES: Message("You have said a lot just now. Give the others a moment."),
    Refusal.TOO_MANY_REPEATS: Message("That has been done too often in one turn."),
    Refusal.PAR_MUST_FINISH: Message(
        "That game sets its day's par, so it must be played out. It needs only a bot worker."
    ),
    Refusal.NOT_YOUR_TURN: Message("It is not your turn."),
    Refusal.CARD_NOT_HELD: Message("That card is not in your hand."),
    Refusal.MUST_LEAD_TWO_OF_CLUBS: Message("The first trick must start with the two of clubs."),
    Refusal.MUST_OPEN_WITH_CLUB: Message("The first trick must start with a club."),
    Refusal.MUST_FOLLOW_SUIT: Message(
        "You must play the suit that this trick began with, while you have any."
    ),
    Refusal.NO_POINTS_ON_FIRST_TRICK: Message("No hearts and no queen of spades on the first trick."),
    Refusal.HEARTS_NOT_BROKEN: Message(
        "You cannot start a trick with a heart yet, because nobody has played one."
    ),
    Refusal.PASS_NEEDS_THREE_CARDS: Message("A pass is exactly three cards."),
    Refusal.CARD_REPEATED: Message("Pass three different cards."),
    Refusal.ALREADY_PASSED: Message("You have already passed your cards."),
    Refusal.NOT_PASSING: Message("No cards are being passed now."),
    Refusal.STILL_PASSING: Message("Cards are still being passed."),
    Refusal.NOT_CHOOSING: Message("No moon is waiting to be scored."),
    Refusal.STILL_CHOOSING: Message("The player who shot the moon has yet to choose how it is scored."),
    Refusal.INVALID_MOON: Message('The choice for a moon is "adds" or "subtracts".'),
    Refusal.NO_SUCH_DECISION: Message("No finished deal of that game has that pass or trick to try again."),
    Refusal.TURN_OVER: Message("That turn is over."),
    Refusal.TURN_NOT_REACHED: Message("That turn has not come yet."),
    Refusal.GAME_NOT_STARTED: Message("The game has not started."),
    Refusal.GAME_OVER: Message("The game is over."),
    Refusal.HINTS_NOT_ALLOWED: Message("This table does not allow hints."),
    Refusal.TABLE_FULL: Message("That table is full."),
    Refusal.GAME_ALREADY_STARTED: Message("That game has already started."),
    Refusal.NOT_HOST: Message("Only the host can do that."),
    Refusal.SEAT_KEPT_BY_BOT: Message("A bot is keeping your seat. Take it back first."),
    Refusal.SEED_HASH_STALE: Message("That is not the hash of the next deal's seed."),
    Refusal.ENTROPY_ALREADY_ADDED: Message("Your seat has already added randomness to the next deal."),
    Refusal.WRONG_SHUFFLE: Message("The hands do not follow from the shuffle's seed."),
    Refusal.DEAL_UNFINISHED: Message("The deal before is not finished."),
    Refusal.WRONG_PASS_DIRECTION: Message(
        "Passing goes left, right, across, none; at a table without passing, always none."
    ),
    Refusal.INVALID_HANDS: Message("A deal is four hands of 13 cards, with each card once."),
}
_FOLLOW = Message("This trick began with {suit}, so you must play one of your {suit}.")


@cache
def explain(refusal: Refusal, language: Language, led: Suit | None = None) -> str:
    if refusal is Refusal.MUST_FOLLOW_SUIT and led is not None:
        return _FOLLOW.say(language, suit=suit_name(led, language))
    return _SENTENCES[refusal].say(language)


class Explanation(NamedTuple):
    """`explain` as a `Text`, for when the language is not known yet."""

    refusal: Refusal
    led: Suit | None = None

    def say(self, language: Language, /) -> str:
        return explain(self.refusal, language, self.led)
