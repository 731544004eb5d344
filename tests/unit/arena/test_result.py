from statistics import mean, stdev

import pytest

from hearts_arena.result import Estimate


def test_with_equal_counts_the_error_is_the_usual_one_of_a_mean():
    saved = [3, -1, 8, 0]
    estimate = Estimate.of([2 * each for each in saved], [2] * 4)
    assert (estimate.mean, estimate.standard_error) == pytest.approx((mean(saved), stdev(saved) / 2))


def test_games_that_save_at_the_same_rate_leave_no_error_whatever_their_lengths():
    assert Estimate.of([30, 60], [10, 20]) == Estimate(3, 0)


def test_one_pair_gives_no_error():
    assert Estimate.of([5], [2]) == Estimate(2.5, None)
