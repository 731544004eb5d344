"""What `hearts admin rebuild`, `verify` and `compact` report."""

from collections.abc import Iterator

from hearts_cli.display.formats import Number
from hearts_locales import Language, Message, Plural
from hearts_scoring.packing import Compacted
from hearts_scoring.rebuild import Rebuilt
from hearts_verify import Verdict

_GAMES = Plural("{number:,} game", "{number:,} games")
_FINISHED_GAMES = Plural("{number:,} finished game", "{number:,} finished games")
_EVENTS = Plural("{number:,} event", "{number:,} events")
_FAULTS = Plural("{number:,} fault", "{number:,} faults")
_NO_FAULTS = Message("no faults")
_UNREADABLE = Message("game {game}: {fault}")
_REBUILT = Message("Rebuilt scoring from {games}.")
_REBUILT_IN_PART = Message("Rebuilt scoring from {games}, of which {number:,} could not be read.")
_MORE_FAULTS = Message("... and {number:,} more.")
_CHECKED = Message("Checked {games}, {events} and the scoring of {finished}: {faults}.")
_SKIPPED = Message("Game {game} has lost an event, and was left unpacked.")
_PACKED = Message("Packed {games} of {events}. The store took {before:,} kB, and now takes {after:,} kB.")


def rebuild_lines(rebuilt: Rebuilt, language: Language) -> Iterator[str]:
    for game in rebuilt.unreadable:
        yield _UNREADABLE.say(language, game=game.game_id, fault=game.fault)
    yield (_REBUILT_IN_PART if rebuilt.unreadable else _REBUILT).say(
        language,
        games=_counted(_FINISHED_GAMES, rebuilt.games, language),
        number=Number(rebuilt.unreadable_count, language),
    )


def verdict_lines(verdict: Verdict, language: Language) -> Iterator[str]:
    yield from (fault.say(language) for fault in verdict.faults)
    if unlisted := verdict.fault_count - len(verdict.faults):
        yield _MORE_FAULTS.say(language, number=Number(unlisted, language))
    yield _CHECKED.say(
        language,
        games=_counted(_GAMES, verdict.games, language),
        events=_counted(_EVENTS, verdict.events, language),
        finished=_counted(_FINISHED_GAMES, verdict.checkpoint, language),
        faults=_counted(_FAULTS, verdict.fault_count, language) if verdict.faults else _NO_FAULTS,
    )


def compacted_lines(compacted: Compacted, language: Language) -> Iterator[str]:
    yield from (_SKIPPED.say(language, game=game_id) for game_id in compacted.skipped)
    yield _PACKED.say(
        language,
        games=_counted(_GAMES, compacted.games, language),
        events=_counted(_EVENTS, compacted.events, language),
        before=Number(compacted.bytes_before // 1000, language),
        after=Number(compacted.bytes_after // 1000, language),
    )


def _counted(things: Plural, count: int, language: Language) -> str:
    return things.say(language, count=count, number=Number(count, language))
