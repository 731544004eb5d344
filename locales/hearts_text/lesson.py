"""The steps of the lesson. A card player's word is in quotes, where it is explained."""

from hearts_locales import Message

STEPS = {
    "GOAL": Message(
        "Welcome! In Hearts, points are bad. "
        "Each heart that you collect is 1 point, and the queen of spades is 13."
    ),
    "PASS": Message(
        "First, everyone gives three cards to the player on their left. "
        "High cards tend to collect points, so choose three that you want to be rid of."
    ),
    "TRICK": Message(
        "Now each player plays one card in turn. The four cards are a “trick”. "
        "The highest card of the suit that began it wins the trick, and any points in it."
    ),
    "TWO_OF_CLUBS": Message(
        "Whoever has the two of clubs starts the first trick with it. "
        "In this trick, hearts and the queen of spades are not allowed."
    ),
    "FIRST_TRICK_WON": Message(
        "{name} won the first trick with the {card}, the highest club in it. "
        "Aces are the highest cards of all. The winner “leads”, or starts, the next trick."
    ),
    "FIRST_TRICK_WON_BY_YOU": Message(
        "You won the first trick with the {card}, the highest club in it. "
        "Aces are the highest cards of all. The winner “leads”, or starts, the next trick."
    ),
    "FOLLOW_SUIT": Message(
        "The suits are clubs, diamonds, spades and hearts. "
        "If you have a card of the suit that began the trick, you must play one. That is “following suit”."
    ),
    "DISCARD": Message(
        "When you have no card of the suit that began the trick, you play another suit. "
        "That card can't win, so it is a chance to get rid of a risky one."
    ),
    "HEARTS_WAIT": Message(
        "You may not start a trick with a heart yet. First someone must play one in a trick of another suit."
    ),
    "HEARTS_BROKEN": Message(
        "The first heart has been played, which is called “breaking hearts”. "
        "Until now no trick could start with a heart, and now any can."
    ),
    "QUEEN": Message(
        "Watch the queen of spades: whoever wins the trick that she is in gets 13 points, as many "
        "as all the hearts together."
    ),
    "QUEEN_TAKEN": Message("{name} won the trick with the queen of spades in it, and gets her 13 points."),
    "QUEEN_TAKEN_BY_YOU": Message(
        "You won the trick with the queen of spades in it, and get her 13 points. It happens to everyone!"
    ),
    "WINNING": Message(
        "This is the last trick. In a full game the cards are dealt again until someone reaches "
        "{number} points, and then the lowest total wins."
    ),
    "MOON": Message(
        "One last rule: whoever takes all 13 hearts and the queen of spades scores 0, and everyone "
        "else 26. That is “shooting the moon”."
    ),
}
