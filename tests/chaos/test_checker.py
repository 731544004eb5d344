"""A short campaign passes every check, and each check fails when that evidence is doctored in one way."""

import copy
from collections import Counter
from dataclasses import replace

import pytest

from hearts.v1.update_pb2 import Update
from hearts_engine.events import CardPlayed, ClockExtended
from hearts_engine.game.players import Author, Level
from hearts_locales import Verbatim
from hearts_verify import Fault as ScoringFault
from tests.chaos.campaign import run
from tests.chaos.checker import findings
from tests.chaos.evidence import Evidence, Recovery
from tests.chaos.journal import SPECTATOR, Choice, Glimpse, Sitting
from tests.chaos.plan import BOTS, CUTS, STORE, Fault, Harm, Plan
from tests.chaos.recovery import longest_wait
from tests.chaos.report import report
from tests.chaos.store import Stream

SHORT = [
    (Fault(Harm.CUT_REPLY), Fault(Harm.CUT_COMMIT)),
    (Fault(Harm.KILL, ("table",)), Fault(Harm.WIPE, ("nats",), 0.5), Fault(Harm.RESTART, ("scoring",))),
    (Fault(Harm.PAUSE, ("table2",), 7), Fault(Harm.PAUSE, BOTS[1:], 3), Fault(Harm.KILL, BOTS[:1])),
    (Fault(Harm.FAILOVER, STORE, 0.5), Fault(Harm.NO_NATS, ("table",), 2)),
    (Fault(Harm.LOSE, ("nats2",)), Fault(Harm.NO_POSTGRES, ("table2",), 2)),
]


@pytest.fixture(scope="module")
def short_campaign(tmp_path_factory: pytest.TempPathFactory) -> Evidence:
    return run(Plan(SHORT, tables=6), tmp_path_factory.mktemp("chaos"))


def test_a_short_campaign_loses_nothing(short_campaign: Evidence) -> None:
    found = findings(short_campaign)
    found.pop("slow recovery", None)  # how fast is for the full campaign to say

    assert not found, report(short_campaign, found)
    assert "| **all** | 12 | 12 |" in report(short_campaign, found)


def test_its_cuts_fell_after_commits_and_its_outages_outlasted_deadlines(short_campaign: Evidence) -> None:
    events = [moment.event for stream in short_campaign.streams.values() for moment in stream]

    assert all(short_campaign.proved_cuts[harm] for harm in CUTS)
    assert ClockExtended() in events


@pytest.fixture
def evidence(short_campaign: Evidence) -> Evidence:
    return replace(
        short_campaign,
        journal=copy.deepcopy(short_campaign.journal),
        streams={game_id: list(stream) for game_id, stream in short_campaign.streams.items()},
        verdict=copy.deepcopy(short_campaign.verdict),
        recoveries=[],
        crashes=[],
    )


@pytest.fixture
def sitting(evidence: Evidence) -> Sitting:
    return next(each for each in evidence.journal.sittings if each.seat != SPECTATOR)


@pytest.fixture
def stream(evidence: Evidence, sitting: Sitting) -> Stream:
    return evidence.streams[sitting.game_id]


def first_card(stream: Stream, seat: int) -> tuple[int, CardPlayed]:
    return next(
        (place, moment.event)
        for place, moment in enumerate(stream)
        if isinstance(moment.event, CardPlayed) and moment.event.seat == seat
    )


def test_an_acknowledged_move_that_the_store_lacks(evidence: Evidence, sitting: Sitting) -> None:
    told = sitting.acknowledged[0]
    sitting.acknowledged.append(told._replace(move=told.move._replace(turn=9999)))

    assert list(findings(evidence)) == ["lost"]


def test_an_acknowledgement_with_another_number(evidence: Evidence, sitting: Sitting) -> None:
    sitting.acknowledged[0] = sitting.acknowledged[0]._replace(update_number=9999)

    assert list(findings(evidence)) == ["lost"]


def test_a_hint_that_the_store_lacks(evidence: Evidence, sitting: Sitting) -> None:
    sitting.hints.append(Choice(9999, sitting.seat, frozenset(["QS"])))

    assert list(findings(evidence)) == ["lost"]


def test_a_shown_card_that_the_store_lacks(evidence: Evidence, sitting: Sitting) -> None:
    first = next(update for update in sitting.shown if update.HasField("card_played"))
    first.card_played.card = "QS"

    assert list(findings(evidence)) == ["lost", "disagreements"]


def test_a_move_stored_twice(evidence: Evidence, sitting: Sitting, stream: Stream) -> None:
    place, _ = first_card(stream, sitting.seat)
    stream[place:place] = stream[place], stream[place - 1]

    assert any("has 2 moves by seat" in each for each in findings(evidence)["applied twice"])


def test_a_move_that_nobody_sent(evidence: Evidence, sitting: Sitting) -> None:
    sitting.sent.remove(sitting.acknowledged[0].move)

    assert list(findings(evidence)) == ["applied twice"]


def test_a_game_created_twice(evidence: Evidence, stream: Stream) -> None:
    evidence.streams["copy"] = stream

    assert "game copy is stored, but nobody was told of it" in findings(evidence)["applied twice"]


def test_a_refused_move_that_was_stored(evidence: Evidence, sitting: Sitting) -> None:
    sitting.refused.append(sitting.acknowledged.pop().move)

    assert list(findings(evidence)) == ["refused but applied"]


@pytest.mark.parametrize("place", [0, 5, -1])
def test_an_update_that_never_came(evidence: Evidence, sitting: Sitting, place: int) -> None:
    del sitting.shown[place]

    assert list(findings(evidence)) == ["gaps"]


def test_an_update_that_came_twice(evidence: Evidence, sitting: Sitting) -> None:
    sitting.shown.insert(5, sitting.shown[5])

    assert list(findings(evidence)) == ["gaps"]


def test_a_snapshot_in_place_of_an_update(evidence: Evidence, sitting: Sitting) -> None:
    sitting.shown[5] = Update(number=sitting.shown[5].number)

    assert "gaps" in findings(evidence)


def test_a_last_view_with_other_totals(evidence: Evidence, sitting: Sitting) -> None:
    sitting.last_view.totals[0] += 1

    assert list(findings(evidence)) == ["disagreements"]


def test_a_game_that_never_ends(evidence: Evidence, stream: Stream) -> None:
    stream.pop()

    assert "unfinished" in findings(evidence)


def test_scoring_that_differs_from_a_replay_or_lags(evidence: Evidence) -> None:
    evidence.verdict.faults.append(ScoringFault.of_table("hearts_scoring.results", Verbatim("1 row missing")))
    evidence.verdict.checkpoint -= 1

    assert {name: len(found) for name, found in findings(evidence).items()} == {"scoring": 2}


def test_a_turn_lost_to_the_clock(evidence: Evidence, sitting: Sitting, stream: Stream) -> None:
    place, played = first_card(stream, sitting.seat)
    stand_in = Author(Level.MEDIUM, timed_out=True)
    stream[place] = stream[place]._replace(event=replace(played, author=stand_in))

    assert "turns lost" in findings(evidence)


def test_a_crash_of_a_service_or_a_client(evidence: Evidence) -> None:
    evidence.crashes.append("table logged: KeyError")
    evidence.journal.errors.append("UnavailableError()")

    assert {name: len(found) for name, found in findings(evidence).items()} == {"crashes": 2}


def test_a_slow_recovery_and_a_cut_that_never_struck(evidence: Evidence) -> None:
    evidence.recoveries.append(Recovery((Fault(Harm.CUT_REPLY),), 5.1))
    evidence.proved_cuts = Counter()

    assert list(findings(evidence)) == ["slow recovery", "cuts missed"]


@pytest.mark.parametrize(
    ("moves", "seconds"),
    [
        pytest.param([(9, 11), (16, 17), (17, 18), (18, 19), (19, 20)], 7, id="an old move is no recovery"),
        pytest.param([(11, 11), (12, 12), (18, 18), (19, 19)], 6, id="nor is a move and then a stall"),
        pytest.param([(11, 11)], 19, id="a move that has not come"),
        pytest.param([(11, 11), (12, 12), (13, 13), (14, 14), (29, 29)], 1, id="a trick is enough"),
    ],
)
def test_recovery_is_the_longest_wait_for_a_new_move(moves: list[tuple[int, int]], seconds: int) -> None:
    assert longest_wait([Glimpse(*move) for move in moves], back_at=10, now=30) == seconds
