"""The reasons for a card when there is no choice, or the choice does not matter."""

from hearts_locales import Message

SENTENCES = {
    "OPENING_LEAD": Message("The two of clubs always leads the first trick."),
    "ONLY_CARD_OF_SUIT": Message("You must follow suit, and this is your only {suit.one}."),
    "ONLY_CARD": Message("It is the only card you may play."),
    "NO_POINTS_LEFT": Message("All 26 points have been taken, so any card will do."),
    "EQUAL_CARDS": Message("No card left ranks between your {suit}, so they all do the same job."),
    "REST_ARE_YOURS": Message("Nobody can beat any of your cards, so the rest are yours whatever you lead."),
    "NO_MORE_TRICKS": Message(
        "None of your cards can win another trick, so none is riskier to keep than another."
    ),
}
