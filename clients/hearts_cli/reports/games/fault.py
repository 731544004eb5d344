"""Why one game of a replay or a review cannot be shown. The other games in its file still are."""

import json
from typing import NamedTuple

from hearts_cli.display.console import plain_console
from hearts_cli.display.text import plain
from hearts_engine.record import RecordError
from hearts_locales import Language
from hearts_text.records import record_error_text, record_fault_text


class Fault(NamedTuple):
    code: str
    message: str
    deal: int | None = None
    play: int | None = None
    line: int | None = None
    located_message: str = ""
    """The message after the line, deal and play, if the fault has any."""

    @staticmethod
    def of(error: RecordError, language: Language) -> "Fault":
        message, located = record_fault_text(error).say(language), record_error_text(error).say(language)
        return Fault(error.code, message, error.deal, error.play, error.line, located)

    def show(self, as_json: bool) -> None:
        if as_json:
            place = {"deal": self.deal, "play": self.play, "line": self.line}
            print(json.dumps({"error": {"code": self.code, "message": self.message, **place}}), flush=True)
        else:
            plain_console(stderr=True).print(plain(self.located_message or self.message), soft_wrap=True)
