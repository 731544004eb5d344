import re
from importlib.resources import files

import pytest

from hearts.v1 import errors_pb2
from hearts_locales import Language
from hearts_runtime.rpc.admission import preferred_language
from hearts_runtime.rpc.refusals import RefusedError

PROTO = files("hearts.v1").joinpath("errors.proto").read_text("utf-8")
DOCUMENTED = {name: status for status, name in re.findall(r"// ([A-Z_]+)\. .*\n +(REASON_\w+) =", PROTO)}


@pytest.mark.parametrize(("name", "reason"), errors_pb2.Reason.items()[1:])
def test_every_reason_has_its_documented_status_and_two_sentences(name, reason):
    refusal = RefusedError(reason)

    assert refusal.status.name == DOCUMENTED[name]
    assert refusal.sentence(Language.ENGLISH) != refusal.sentence(Language("tr"))


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("tr", "tr"),
        ("TR_tr.UTF-8", "tr"),
        ("fr-TR", "en"),
        ("en-GB, tr", "en"),
        ("en;q=0.2, tr;q=0.9", "tr"),
        ("tr;q=nonsense", "tr"),
    ],
)
def test_the_language_is_the_best_liked_one_that_we_speak(header, language):
    assert preferred_language(header) == language
