"""Each code of a review's comparison as one sentence.

It has a reason's details, and also the {played} and the {better} cards, without any that the two moves share.
A pass's sentence may speak of only some of those {cards}.
"""

from hearts_text.comparisons import jack, later_tricks, moons, no_mistake, passing, this_trick, totals

SENTENCES = {
    **no_mistake.SENTENCES,
    **passing.SENTENCES,
    **this_trick.SENTENCES,
    **later_tricks.SENTENCES,
    **moons.SENTENCES,
    **jack.SENTENCES,
    **totals.SENTENCES,
}
