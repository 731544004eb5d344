"""Holds all that the players were told against the store."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import TypeAlias

from hearts_engine.events import Ending, HintGiven
from hearts_engine.game.players import Mode
from tests.chaos.evidence import Evidence
from tests.chaos.facts import shown_fact, stored_fact
from tests.chaos.journal import SPECTATOR, Choice, Sitting
from tests.chaos.plan import CUTS, NATS, Harm, named
from tests.chaos.store import Stream, moves_in

RECOVERY_SECONDS = 5
ELECTION_SECONDS = 20
"""After a fault of NATS, whose nodes may have to choose new leaders."""

Findings: TypeAlias = Iterator[str]


def findings(evidence: Evidence) -> dict[str, list[str]]:
    """By the name of each check that failed."""
    return {name: found for name, check in CHECKS.items() if (found := list(check(evidence)))}


def _lost(evidence: Evidence) -> Findings:
    """Acknowledged or shown, but not in the store."""
    for who, sitting, stream in _sittings(evidence):
        if not stream:
            yield f"{who} sat at a game that is not stored"
        moves = {(move.choice, move.update_number) for move in moves_in(stream) if not move.author.bot}
        for move, number in sitting.acknowledged:
            if (move, number) not in moves:
                yield f"{who} had {move} acknowledged as update {number}"
        for hint in set(sitting.hints) - set(_hints_in(stream)):
            yield f"{who} was given the hint {hint}"
        facts = {stored_fact(moment, sitting.seat) for moment in stream if moment.is_public}
        for update in sitting.shown:
            if (fact := shown_fact(update)).move and fact not in facts:
                yield f"{who} was shown a move as update {update.number}"


def _doubled(evidence: Evidence) -> Findings:
    """In the store more often than it was asked for."""
    sittings = defaultdict(list)
    for sitting in evidence.journal.sittings:
        sittings[sitting.game_id].append(sitting)
    for game_id, stream in evidence.streams.items():
        if not sittings[game_id] and stream[0].game.mode is not Mode.PAR:
            yield f"game {game_id} is stored, but nobody was told of it"
        moves = moves_in(stream)
        for (turn, seat), count in Counter((move.choice.turn, move.choice.seat) for move in moves).items():
            if count > 1:
                yield f"game {game_id} has {count} moves by seat {seat} at turn {turn}"
        stored = Counter([*(move.choice for move in moves if not move.author.bot), *_hints_in(stream)])
        asked = Counter(choice for each in sittings[game_id] for choice in (*each.sent, *each.hints))
        for choice in stored - asked:
            yield f"game {game_id} has {choice} more often than it was asked for"


def _refused_but_stored(evidence: Evidence) -> Findings:
    for who, sitting, stream in _sittings(evidence):
        stored = {move.choice for move in moves_in(stream) if not move.author.bot}
        for move in stored.intersection(sitting.refused):
            yield f"{who} was refused {move}"


def _gaps(evidence: Evidence) -> Findings:
    """Each person must have had every update after their first view, once and in order."""
    for who, sitting, stream in _sittings(evidence):
        last = sitting.first_view.update_number
        for update in sitting.shown:
            if update.WhichOneof("event") is None:
                yield f"{who} was sent from update {last} to a snapshot at {update.number}"
            elif update.number != last + 1:
                yield f"{who} had update {update.number} after {last}"
            last = update.number
        if stream and last != stream[-1].update:
            yield f"{who} got as far as update {last} of {stream[-1].update}"


def _disagreements(evidence: Evidence) -> Findings:
    for who, sitting, stream in _sittings(evidence):
        public = {moment.update: moment for moment in stream if moment.is_public}
        for update in sitting.shown:
            moment = public.get(update.number)
            if moment is None or shown_fact(update) != stored_fact(moment, sitting.seat):
                yield f"{who} had an update {update.number} that differs from the stored one"
        for view in sitting.first_view, sitting.last_view:
            moment = public.get(view.update_number)
            seen = frozenset(view.hand.cards), view.turn.number, tuple(view.totals)
            if moment is None or seen != (
                stored_fact(moment, sitting.seat).hand,
                moment.game.turn,
                moment.game.totals,
            ):
                yield f"{who} had a view at update {view.update_number} that differs from the stored game"


def _unfinished(evidence: Evidence) -> Findings:
    for game_id, stream in evidence.streams.items():
        if (game := stream[-1].game).ending is not Ending.FINISHED:
            yield f"game {game_id} {'was given up' if game.ending else 'stands still'} at turn {game.turn}"


def _scoring(evidence: Evidence) -> Findings:
    yield from map(str, evidence.verdict.faults)
    ended = sum(stream[-1].game.ending is not None for stream in evidence.streams.values())
    if evidence.verdict.checkpoint != ended:
        yield f"scoring has counted {evidence.verdict.checkpoint} of {ended} games"


def _slow(evidence: Evidence) -> Findings:
    for episode, seconds in evidence.recoveries:
        of_nats = any(fault.harm is Harm.NO_NATS or set(fault.victims) & set(NATS) for fault in episode)
        if seconds > (ELECTION_SECONDS if of_nats else RECOVERY_SECONDS):
            yield f"someone waited {seconds:.1f} s for a move after: {named(episode)}"


def _turns_lost(evidence: Evidence) -> Findings:
    """Everyone answers within a second, so any move by the clock is the fault's doing."""
    for game_id, stream in evidence.streams.items():
        times = {moment.update: moment.at for moment in stream}
        for (turn, seat, _), author, number in moves_in(stream):
            if author.timed_out:
                yield f"seat {seat} of game {game_id} lost turn {turn} to the clock at {times[number]:%T}"


def _crashes(evidence: Evidence) -> Findings:
    yield from evidence.crashes
    yield from (f"a client raised {error}" for error in evidence.journal.errors)


def _cuts_missed(evidence: Evidence) -> Findings:
    """A campaign must not pass on a fault that never struck. Another at the same time may prevent one."""
    alone = {episode[0].harm for episode, _ in evidence.recoveries if len(episode) == 1}
    for harm in alone.intersection(CUTS):
        if not evidence.proved_cuts[harm]:
            yield f"'{harm}' never fell between a commit and its reply"


def _sittings(evidence: Evidence) -> Iterator[tuple[str, Sitting, Stream]]:
    for sitting in evidence.journal.sittings:
        place = "a spectator" if sitting.seat == SPECTATOR else f"seat {sitting.seat}"
        who = f"{place} of game {sitting.game_id}"
        yield who, sitting, evidence.streams.get(sitting.game_id, [])


def _hints_in(stream: Stream) -> list[Choice]:
    hints = [moment.event for moment in stream if isinstance(moment.event, HintGiven)]
    return [
        Choice(hint.turn, hint.seat, frozenset(card.code for card in hint.advice.cards)) for hint in hints
    ]


CHECKS: dict[str, Callable[[Evidence], Findings]] = {
    "lost": _lost,
    "applied twice": _doubled,
    "refused but applied": _refused_but_stored,
    "gaps": _gaps,
    "disagreements": _disagreements,
    "unfinished": _unfinished,
    "scoring": _scoring,
    "slow recovery": _slow,
    "turns lost": _turns_lost,
    "crashes": _crashes,
    "cuts missed": _cuts_missed,
}
