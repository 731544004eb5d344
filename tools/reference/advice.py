"""The page of the reasons that hints and reviews give, from their English sentences."""

from collections.abc import Iterator

from hearts_engine.advice import CATCH_ALL
from hearts_locales import Language
from hearts_text import reasons
from hearts_text.reasons import moon_bonus
from hearts_text.warnings import WARNINGS
from tools.reference.markdown import code, table

SECTIONS = {
    "Little or no choice": reasons.no_choice.SENTENCES,
    "Passing": reasons.passing.SENTENCES,
    "Leading": reasons.leading.SENTENCES,
    "Following suit": reasons.following.SENTENCES,
    "Discarding": reasons.discarding.SENTENCES,
    "Shaping the hand": reasons.shaping.SENTENCES,
    "Moons": reasons.moons.SENTENCES,
    "The jack of diamonds": reasons.jack.SENTENCES,
    "The totals": reasons.endgame.SENTENCES,
    "The shooter's choice": reasons.choosing.SENTENCES,
    "When no rule applies": {CATCH_ALL: reasons.SENTENCES[CATCH_ALL]},
    "Warnings": WARNINGS,
    "Where a moon subtracts, or the shooter chooses": moon_bonus.SENTENCES,
}


def page() -> Iterator[str]:
    yield "# Reasons for advice"
    yield (
        "A [hint or review](../players/learning.md) gives its reason as a code, in `Advice.reason`, and as a "
        "sentence. Codes are stored with games, so a code never changes its meaning. Later releases may add "
        f"codes, and an older release reads a code that it does not know as {code(CATCH_ALL)}."
    )
    yield (
        'The server fills in the words in braces: a player\'s `{name}`, a `{card}` such as "ace of spades", '
        'a `{number}`, and a `{suit}` such as "clubs", which `{suit.one}` gives as "club". A pass has a '
        "sentence for each of its reasons, which begins with the `{cards}` that it explains. A "
        "[warning](#warnings) has its code in `Advice.warning`, and its words come before the reason's."
    )
    for heading, sentences in SECTIONS.items():
        rows = ((code(name), sentence.template(Language.ENGLISH)) for name, sentence in sentences.items())
        yield f"## {heading}"
        yield table(("Code", "Sentence"), rows)
