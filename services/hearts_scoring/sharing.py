"""The line that a player shares. It tells the score and nothing of how it came about."""

from datetime import date

from hearts.v1.scoring_service_pb2 import DailyResult
from hearts_locales import Language, Words

_TITLE = Words("Hearts daily {day}", "Hearts Günlük {day}")
_POINT = Words("1 point", "1 puan")
_POINTS = Words("{points} points", "{points} puan")
_UNDER = Words("{gap} under par", "parın {gap} altında")
_AT = Words("at par", "tam par")
_OVER = Words("{gap} over par", "parın {gap} üstünde")
_ASSISTED = Words("assisted", "yardımlı")
_PRACTICE = Words("practice", "alıştırma")
_LATE = Words("after the cut-off", "süre dolduktan sonra")


def share_line(day: date, result: DailyResult, language: Language) -> str:
    score = [_POINT if result.points == 1 else _POINTS]
    if result.HasField("to_par"):
        score.append(_UNDER if result.to_par < 0 else _OVER if result.to_par else _AT)
    marks = {
        _ASSISTED: result.assisted,
        _PRACTICE: result.practice,
        _LATE: result.late and not result.practice,
    }

    def said(*parts: Words) -> str:
        return ", ".join(
            part.say(language, day=day, points=result.points, gap=abs(result.to_par)) for part in parts
        )

    line = f"{said(_TITLE)}: {said(*score)}"
    caveats = said(*(mark for mark, applies in marks.items() if applies))
    return f"{line} ({caveats})" if caveats else line
