import numpy
import pytest

from workshop import GameError, histogram


def test_each_value_counts_in_the_bar_that_starts_at_or_below_it():
    assert histogram([0, 2.9, 2, -0.5], up_to=4).counts == {-1: 1, 0: 1, 1: 0, 2: 2, 3: 0, 4: 0}
    wide = histogram(numpy.arange(1000)).counts
    assert len(wide) <= 80 and wide[0] == wide[13] == 13 and sum(wide.values()) == 1000


def test_its_title_stays_text():
    assert "<b>" not in histogram([1], '"><b>')._repr_html_()


@pytest.mark.parametrize("values", [[], 3, "12", [1, None], [float("nan")], [10**400], iter(int, 1)])
def test_what_is_not_a_list_of_numbers_is_refused(values):
    with pytest.raises(GameError, match="list of numbers"):
        histogram(values)
