"""The page of the reasons that hints and reviews give, from their English sentences."""

from collections.abc import Iterator, Mapping

from hearts_engine.advice import CATCH_ALL
from hearts_locales import Language, Message
from hearts_text import comparisons, reasons
from hearts_text.comparisons import figures
from hearts_text.mistakes import HABITS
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
COMPARISONS = {
    "No mistake": comparisons.no_mistake.SENTENCES,
    "Passes": comparisons.passing.SENTENCES,
    "This trick": comparisons.this_trick.SENTENCES,
    "Later tricks": comparisons.later_tricks.SENTENCES,
    "Missed and allowed moons": comparisons.moons.SENTENCES,
    "Missing the jack": comparisons.jack.SENTENCES,
    "The chance of winning": comparisons.totals.SENTENCES,
    "Figures": figures.SENTENCES,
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
    yield from _tables("##", SECTIONS)
    yield "## Comparisons"
    yield (
        "Where a review's two moves differ, its message compares them, and `Advice.reason` is the code of "
        "the first sentence. A mistake has three: what the `{played}` cards risked, what the `{better}` ones "
        "change, and a [figure](#figures) for both moves."
    )
    yield from _tables("###", COMPARISONS)
    yield "## Kinds of mistake"
    yield "`ReviewedDecision.kind` is one of these. Later releases may add more."
    rows = ((code(kind), habit.title.english, habit.tip.english) for kind, habit in HABITS.items())
    yield table(("Code", "Title", "Tip"), rows)


def _tables(level: str, sections: Mapping[str, Mapping[str, Message]]) -> Iterator[str]:
    for heading, sentences in sections.items():
        rows = ((code(name), sentence.template(Language.ENGLISH)) for name, sentence in sentences.items())
        yield f"{level} {heading}"
        yield table(("Code", "Sentence"), rows)
