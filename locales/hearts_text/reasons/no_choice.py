"""The reasons for a card when there is no choice, or the choice does not matter."""

from hearts_locales import Message

SENTENCES = {
    "OPENING_LEAD": Message("The first trick always starts with the two of clubs."),
    "ONLY_CARD_OF_SUIT": Message("This trick began with {suit}, so you must play your only {suit.one}."),
    "ONLY_CARD": Message("It is the only card you may play."),
    "NO_POINTS_LEFT": Message("All 26 points have been taken, so any card will do."),
    "EQUAL_CARDS": Message(
        "Nobody else has a {suit.one} that ranks between yours, so it makes no difference which you play."
    ),
    "REST_ARE_YOURS": Message(
        "Nobody can beat any of your cards, so you will win the remaining tricks whatever you play."
    ),
    "NO_MORE_TRICKS": Message(
        "None of your cards can win another trick, so none is riskier to keep than another."
    ),
    "OPENING_CLUB": Message("The first trick must start with a club, and this is your only one."),
}
