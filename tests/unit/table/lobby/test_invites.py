import math

import pytest

from hearts_table.lobby.invites import ALPHABET, LENGTH, code_in, new_code


def test_a_code_has_forty_bits_and_no_signs_that_pass_for_each_other():
    assert LENGTH * math.log2(len(set(ALPHABET))) == 40
    assert set(ALPHABET).isdisjoint("0O1I")
    assert code_in(code := new_code()) == code


@pytest.mark.parametrize(
    "typed", ["CGSU2345", "cgsu-2345", " Cgsu 2345\n", "çğşü2345", "ÇĞŞÜ2345", "ＣＧＳＵ２３４５"]
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert code_in(typed) == "CGSU2345"


@pytest.mark.parametrize("typed", ["", "quick", "CGSU234", "CGSU23456", "CGSU234ı", "CGSU234İ", "CGSU234\0"])
def test_anything_else_is_no_code(typed):
    assert code_in(typed) is None
