"""`hearts rules`."""

import json

from hearts_cli.help import command_help
from hearts_cli.options import AsJson, Lang
from hearts_locales import Message


@command_help(Message("List the named sets of house rules. It needs no server."))
def rules(*, language: Lang, as_json: AsJson = False) -> None:
    from hearts_cli.display.console import plain_console
    from hearts_cli.reports.presets import presets_as_json, presets_page

    if as_json:
        print(json.dumps(presets_as_json(language)))
    else:
        plain_console().print(presets_page(language))
