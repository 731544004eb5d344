"""What each named set of house rules is called, and how it plays."""

from typing import NamedTuple

from hearts_locales import Message


class PresetText(NamedTuple):
    title: Message
    description: Message


PRESET_TEXTS = {
    "standard": PresetText(
        Message("Standard", context="house rules"),
        Message("The usual game to 100: each heart costs 1, and the queen of spades 13."),
    ),
    "omnibus": PresetText(
        Message("Omnibus", context="house rules"),
        Message("Whoever takes the jack of diamonds has 10 points taken off."),
    ),
    "short": PresetText(
        Message("Short game", context="house rules"),
        Message("Four deals, one for each way of passing. The lowest total wins."),
    ),
    "shooters_choice": PresetText(
        Message("Shooter's choice", context="house rules"),
        Message("Whoever shoots the moon gives the others 26, or takes 26 off their own total."),
    ),
    "relaxed": PresetText(
        Message("Relaxed", context="house rules"),
        Message("Open with any club, throw points on the first trick, and lead hearts at any time."),
    ),
    "no_passing": PresetText(
        Message("No passing", context="house rules"),
        Message("You play the cards that you are dealt."),
    ),
}
"""By the preset's id."""
