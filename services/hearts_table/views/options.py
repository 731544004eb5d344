"""What a server offers before any game: its presets and its bots."""

from collections.abc import Sequence

from hearts.v1.game_pb2 import Preset
from hearts.v1.player_service_pb2 import Character
from hearts_engine.game.players import Style
from hearts_engine.play.presets import PRESETS
from hearts_locales import Language
from hearts_text.presets import PRESET_TEXTS
from hearts_text.styles import STYLE_DESCRIPTIONS
from hearts_wire.enums import STYLES
from hearts_wire.rules import rules_message


def presets(language: Language) -> list[Preset]:
    return [
        Preset(
            name=name,
            title=PRESET_TEXTS[name].title.say(language),
            description=PRESET_TEXTS[name].description.say(language),
            rules=rules_message(rules),
        )
        for name, rules in PRESETS.items()
    ]


def characters(bot_names: Sequence[str], language: Language) -> list[Character]:
    return [
        Character(
            style=STYLES.numbers[style],
            display_name=name,
            description=STYLE_DESCRIPTIONS[style].say(language),
        )
        for style, name in zip(Style, bot_names, strict=True)
    ]
