import resource

import pytest

from hearts_bench.errors import BenchError
from hearts_bench.seating import Shape, seated
from hearts_locales import Language


async def test_a_load_that_would_run_out_of_open_files_says_so_before_it_calls_the_server(monkeypatch):
    monkeypatch.setattr(resource, "getrlimit", lambda _: (1024, 1024))

    with pytest.raises(BenchError) as refused:
        await seated(None, Shape(1000), points=1).__aenter__()

    assert refused.value.say(Language.ENGLISH).startswith("This load needs 4000 connections")
