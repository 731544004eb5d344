"""The line that a player shares. It tells the score and nothing of how it came about."""

from datetime import date

from hearts.v1.scoring_service_pb2 import DailyResult
from hearts_locales import Language, Message, Plural, Text

_TITLE = Message("Hearts daily {day}")
_POINTS = Plural("{count} point", "{count} points")
_UNDER = Message("{gap} under par")
_AT = Message("at par")
_OVER = Message("{gap} over par")
_ASSISTED = Message("assisted")
_BY_PROGRAM = Message("played by a program")
_PRACTICE = Message("practice")
_LATE = Message("after the cut-off")
_VOIDED = Message("voided")


def share_line(day: date, result: DailyResult, language: Language) -> str:
    score = [_POINTS.say(language, count=result.points)]
    if result.HasField("to_par"):
        score.append(_against_par(result.to_par).say(language))
    marks = {
        _ASSISTED: result.assisted,
        _BY_PROGRAM: result.by_program,
        _PRACTICE: result.practice,
        _LATE: result.late and not result.practice,
        _VOIDED: result.voided,
    }
    caveats = [mark.say(language) for mark, applies in marks.items() if applies]
    line = f"{_TITLE.say(language, day=day)}: {', '.join(score)}"
    return f"{line} ({', '.join(caveats)})" if caveats else line


def share_link(public_url: str, day: date) -> str:
    return f"{public_url}/#/daily/{day.isoformat()}"


def _against_par(to_par: int) -> Text:
    if to_par == 0:
        return _AT
    return (_UNDER if to_par < 0 else _OVER).filled(gap=abs(to_par))
