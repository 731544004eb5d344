"""A campaign's figures and findings, as Markdown."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import median

from hearts_engine.events import ClockExtended, PlayerJoined
from tests.chaos.checker import CHECKS
from tests.chaos.evidence import Evidence
from tests.chaos.journal import SPECTATOR
from tests.chaos.plan import CUTS
from tests.chaos.store import moves_in

EXAMPLES = 10


def report(evidence: Evidence, findings: Mapping[str, Sequence[str]]) -> str:
    return "\n\n".join(
        [
            _table(("Figure", "Value"), _figures(evidence)),
            _table(("Fault", "Times", "Overlapping", "Median recovery, s", "Worst, s"), _faults(evidence)),
            _table(("Check", "Findings"), [(name, len(findings.get(name, ()))) for name in CHECKS]),
            *(
                "\n".join(f"- {name}: {each}" for each in found[:EXAMPLES])
                for name, found in findings.items()
            ),
        ]
    )


def _figures(evidence: Evidence) -> list[tuple[str, str]]:
    sittings, streams = evidence.journal.sittings, evidence.streams.values()
    modes = Counter(stream[0].game.mode for stream in streams)
    counts = {
        "Events stored": sum(map(len, streams)),
        "Moves stored": sum(len(moves_in(stream)) for stream in streams),
        "Moves acknowledged to people": sum(len(sitting.acknowledged) for sitting in sittings),
        "Moves refused": sum(len(sitting.refused) for sitting in sittings),
        "Joins in a waiting room": sum(
            isinstance(each.event, PlayerJoined) for stream in streams for each in stream
        ),
        "Spectators": sum(sitting.seat == SPECTATOR for sitting in sittings),
        "Reviews": evidence.journal.reviews,
        "Hints": sum(len(sitting.hints) for sitting in sittings),
        "Updates shown": sum(len(sitting.shown) for sitting in sittings),
        "Clocks extended": sum(
            isinstance(each.event, ClockExtended) for stream in streams for each in stream
        ),
    } | {f"Proved after the commit: {harm}": evidence.proved_cuts[harm] for harm in CUTS}
    return [
        ("Length", f"{evidence.seconds:.0f} s, with the machine's CPU {evidence.busy_percent:.0f}% busy"),
        (
            "Games",
            f"{len(streams):,} ({', '.join(f'{count:,} {mode}' for mode, count in modes.most_common())})",
        ),
        *((name, f"{count:,}") for name, count in counts.items()),
    ]


def _faults(evidence: Evidence) -> Iterable[Sequence[object]]:
    """Faults that overlap share one recovery."""
    recoveries = defaultdict(list)
    for recovery in evidence.recoveries:
        for fault in recovery.episode:
            recoveries[fault.kind].append(recovery)
    everything = [recovery for each in recoveries.values() for recovery in each]
    for kind, each in [*sorted(recoveries.items()), ("**all**", everything)]:
        seconds = [recovery.seconds for recovery in each]
        overlapping = sum(len(recovery.episode) > 1 for recovery in each)
        yield kind, len(each), overlapping, f"{median(seconds):.1f}", f"{max(seconds):.1f}"


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])
