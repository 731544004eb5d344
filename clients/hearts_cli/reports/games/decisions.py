"""The words for a decision that has been judged, in a review and in the list of mistakes."""

from rich.text import Text

from hearts.v1.advice_pb2 import ReviewedDecision
from hearts_cli.display.cards import cards_of, listed
from hearts_cli.display.formats import Number
from hearts_locales import Language, Message

_AT_THE_PASS = Message("Deal {deal}, the pass")
_AT_A_TRICK = Message("Deal {deal}, trick {trick}")
_LOST = Message("{points:.1f} ± {error:.1f} points lost")
_CHANCE_LOST = Message("{percent} in 100 chances of winning lost")
_NO_MISTAKE = Message("no mistake")


def place(decision: ReviewedDecision, language: Language, deal: int | None = None) -> str:
    """`deal` is the number to show, where that is not the deal's number in its game."""
    words = _AT_A_TRICK if decision.trick else _AT_THE_PASS
    return words.say(language, deal=deal or decision.deal, trick=decision.trick)


def cost(decision: ReviewedDecision, language: Language) -> str:
    if not decision.mistake:
        return _NO_MISTAKE.say(language)
    if decision.points_lost < 1 and decision.chance_lost:  # it gave up the game rather than points
        return _CHANCE_LOST.say(language, percent=round(100 * decision.chance_lost))
    points, error = Number(decision.points_lost, language), Number(decision.standard_error, language)
    return _LOST.say(language, points=points, error=error)


def chosen_and_advised(decision: ReviewedDecision) -> Text:
    return Text.assemble(
        listed(cards_of(decision.cards)), (" → ", "dim"), listed(cards_of(decision.advice.cards))
    )


def in_a_line(decision: ReviewedDecision, language: Language, deal: int | None = None) -> list[Text]:
    where = Text.assemble((place(decision, language, deal), "bold"))
    return [where, chosen_and_advised(decision), Text(cost(decision, language))]


def options_for(decision: ReviewedDecision) -> list[str]:
    """How `hearts review` and `hearts try-again` name it."""
    return ["--deal", str(decision.deal), "--trick", str(decision.trick)]
