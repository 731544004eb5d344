"""How each of the three bots plays. No line names one, since an operator may rename them."""

from hearts_engine.game.players import Style
from hearts_locales import Message

STYLE_DESCRIPTIONS = {
    Style.HOPS: Message("Plays by the book."),
    Style.PIP: Message("Bold: plays high, takes the lead and keeps the queen of spades."),
    Style.SHELLY: Message("Careful: plays low, passes the high spades and hunts the queen."),
}
