"""The page of `hearts bench`."""

from hearts_bench.loads import Figures
from hearts_cli.display.formats import Number
from hearts_locales import Language, Message

LABEL_WIDTH = 25

_LABELS = {
    "load": Message("load", context="a benchmark's figure"),
    "tables": Message("tables", context="a benchmark's figure"),
    "actions": Message("actions", context="a benchmark's figure"),
    "seconds": Message("seconds", context="a benchmark's figure"),
    "actions_per_s": Message("actions per s", context="a benchmark's figure"),
    "p50_ms": Message("p50 ms", context="a benchmark's figure"),
    "p99_ms": Message("p99 ms", context="a benchmark's figure"),
    "max_ms": Message("max ms", context="a benchmark's figure"),
    "server_cpu_us_per_action": Message("server CPU µs per action", context="a benchmark's figure"),
    "cpu_us_per_action": Message("CPU µs per action", context="a benchmark's figure"),
    "driver_cpu_us_per_action": Message("driver CPU µs per action", context="a benchmark's figure"),
    "commit_ms": Message("commit ms", context="a benchmark's figure"),
    "server_cpu_percent": Message("server CPU percent", context="a benchmark's figure"),
    "cpu_percent": Message("CPU percent", context="a benchmark's figure"),
    "sockets": Message("sockets", context="a benchmark's figure"),
    "kb_per_table": Message("kB per table", context="a benchmark's figure"),
    "kb_per_socket": Message("kB per socket", context="a benchmark's figure"),
    "resident_mb": Message("resident MB", context="a benchmark's figure"),
    "watches": Message("watches", context="a benchmark's figure"),
    "table_kb_per_watch": Message("table kB per watch", context="a benchmark's figure"),
}
_UNKNOWN = Message("known only for a local `hearts up`")


def bench_page(figures: Figures, language: Language) -> str:
    labels = [_LABELS[name].say(language) for name in figures]
    width = max(LABEL_WIDTH, *map(len, labels))
    values = (_written(value, language) or _UNKNOWN.say(language) for value in figures.values())
    return "\n".join(f"{label:{width}} {value}" for label, value in zip(labels, values, strict=True))


def _written(value: object, language: Language) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{process} {_written(share, language)}" for process, share in value.items())
    if isinstance(value, float):
        return format(Number(value, language))
    return "" if value is None else str(value)
