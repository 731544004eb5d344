"""The presets, as `hearts rules` lists them."""

from dataclasses import asdict

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from hearts_cli.rule_options import as_typed
from hearts_engine.play.presets import PRESETS
from hearts_locales import Language, Message
from hearts_text.presets import PRESET_TEXTS

_HOW = Message("Name one with --rules. Other options adjust it, and `hearts play --help` lists them:")
_EXAMPLE = "hearts play --rules omnibus --moon subtracts --deals 8"


def presets_as_json(language: Language) -> dict[str, object]:
    return {
        "presets": [
            {
                "name": name,
                "title": PRESET_TEXTS[name].title.say(language),
                "description": PRESET_TEXTS[name].description.say(language),
                "rules": asdict(rules),
            }
            for name, rules in PRESETS.items()
        ]
    }


def presets_page(language: Language) -> RenderableType:
    parts: list[RenderableType] = []
    for name in PRESETS:
        title, description = (words.say(language) for words in PRESET_TEXTS[name])
        parts += [
            Text.assemble((as_typed(name), "bold"), (f"  {title}", "dim")),
            Padding.indent(description, 2),
        ]
    return Group(*parts, "", _HOW.say(language), f"  {_EXAMPLE}")
