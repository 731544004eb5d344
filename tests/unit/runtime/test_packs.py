from base64 import b64decode
from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from hearts_runtime.store.packs import StoredEvent, events_in, packed, request_hash, requests_in

NOON = datetime(2031, 3, 10, 12, tzinfo=UTC)
STORED = b64decode(
    "/Td6WFoAAATm1rRGAgAhAQgAAADYDyMTAQAnCgNvbmUKAAoFdGhyZWUSCoDA4cfjie4GAAEaAgIBIgjAFFX8BwAAAAAc9UHN7OeJ"
    "/QABQCjUUkrlH7bzfQEAAAAABFla"
)


def test_a_pack_that_has_been_stored_still_reads():
    earlier = NOON - timedelta(microseconds=1)

    assert events_in(STORED) == [(1, NOON, b"one"), (2, NOON, b""), (3, earlier, b"three")]
    assert requests_in(STORED) == {2: request_hash("player", "request", b"digest"), 3: 7}


@given(
    st.lists(st.tuples(st.datetimes(timezones=st.just(UTC)), st.binary())),
    st.dictionaries(st.integers(1, 10_000), st.integers(0, 2**32 - 1)),
)
def test_any_stream_comes_out_as_it_went_in(stream, requests):
    events = [StoredEvent(version, *event) for version, event in enumerate(stream, 1)]

    pack = packed(events, requests)

    assert (events_in(pack), requests_in(pack)) == (events, requests)
