"""Files of records, as editors and other programs save them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearts_engine.record import RecordError, read_records, write_record
from hearts_locales import Language
from hearts_text.records import record_error_text
from tests.stories import MOON, after_plays, dealt

GAME = after_plays(dealt(), MOON)
LINE = write_record(GAME.rules, GAME.deals)
PRETTY = json.dumps(json.loads(LINE), indent=2)


def outcomes(text, encoding="utf-8"):
    """Each record's game, or its error's code and line."""
    return [
        (outcome.code, outcome.line) if isinstance(outcome, RecordError) else outcome
        for outcome in read_records(text.encode(encoding))
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("bom", ["", "\ufeff"], ids=["no BOM", "BOM"])
def test_a_file_may_be_utf_8_or_utf_16(encoding, bom):
    assert outcomes(bom + LINE.replace("QS", "Q♠"), encoding) == [GAME]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_blank_lines_are_skipped_but_counted(newline):
    text = newline.join(["", LINE, "  ", "{}", LINE, ""])
    assert outcomes(text) == [GAME, ("UNKNOWN_FORMAT", 4), GAME]


def test_a_record_may_be_spread_over_many_lines():
    assert outcomes(f"{PRETTY}\n{PRETTY}\n{LINE}") == [GAME] * 3


@pytest.mark.parametrize("ending", ["\n", ""])
def test_files_joined_end_to_end_are_one_file(ending):
    assert outcomes(f"\ufeff{LINE}{ending}" * 2) == [GAME] * 2


@pytest.mark.parametrize("text", ["", " \n\n", "\ufeff"])
def test_an_empty_file_is_a_fault(text):
    assert outcomes(text) == [("INVALID_RECORD", 1)]


@pytest.mark.parametrize(
    "broken",
    [
        "hello",
        "2024-05-01",
        "{",
        "}",
        '"2C',
        LINE[:60],
        LINE[:-1],
        LINE[40:],
        '{"deals": [',
        LINE + "}",
        "[" * 100_000,
        "9" * 5000,
    ],
    ids=lambda text: f"{text[:12]}..{len(text)}",
)
def test_a_broken_line_spoils_no_other(broken):
    assert outcomes(f"{LINE}\n{broken}\n{LINE}\n") == [GAME, ("INVALID_JSON", 2), GAME]


def test_each_of_several_broken_lines_is_told():
    assert outcomes(f"{LINE[:60]}\n{LINE[:70]}\n{LINE}") == [("INVALID_JSON", 1), ("INVALID_JSON", 2), GAME]


@pytest.mark.parametrize("line", ["12:00 started", '{"event": "started"}', "[INFO] started", "7", "{", "["])
def test_a_log_is_one_fault_and_hides_no_record(line):
    log = f"{line}\n" * 2000
    assert outcomes(f"{log}{LINE}\n{log}") == [("INVALID_RECORD", 1), GAME, ("INVALID_RECORD", 2002)]


def test_however_many_records_are_broken_each_is_told():
    assert outcomes(f"{LINE[:-1]}\n" * 20) == [("INVALID_JSON", line) for line in range(1, 21)]


@pytest.mark.parametrize("indent", [None, 2])
def test_a_record_may_be_of_any_length(indent):
    notes = [True, "a long note " * 3000, *range(9000)]
    assert outcomes(json.dumps({"notes": notes} | json.loads(LINE), indent=indent) + LINE) == [GAME] * 2


def test_a_slip_in_a_long_record_is_told_once_with_its_own_line():
    broken = PRETTY.replace('"none",', "none,")
    assert outcomes(f"{broken}\n{PRETTY}") == [("INVALID_JSON", 5), GAME]


def test_an_error_says_where_it_is_and_what_is_wrong():
    _, error = read_records(f"{LINE}\n{LINE.replace('2C 2D 2S', '2C 2D QS')}".encode())
    assert record_error_text(error).say(Language.ENGLISH) == (
        "line 2, deal 1, play 3: Seat 2 plays QS. No hearts and no queen of spades on the first trick."
    )


@given(st.binary(max_size=40))
def test_any_bytes_give_record_errors_that_can_be_printed(data):
    errors = list(read_records(data))
    assert errors
    assert all(record_error_text(error).say(Language.ENGLISH).encode() for error in errors)


def test_the_example_in_the_docs_is_a_valid_record(pytestconfig):
    page = (pytestconfig.rootpath / "docs/reference/records.md").read_text(encoding="utf-8")
    [game] = outcomes(page.split("```json file=game.json")[1].split("```")[0])
    assert (game.rules.target_score, game.waiting_for) == (50, (3,))
