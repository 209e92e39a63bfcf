import pytest

from tests import pressing
from tests.pressing import move_on, offered, press
from workshop import play


@pytest.mark.parametrize("step", [move_on, lambda form: press(form, offered(form, "end_by")[0])])
def test_a_loop_that_waits_in_vain_fails(step, monkeypatch):
    monkeypatch.setattr(pressing, "MOST_STEPS", 5)
    form = play()
    with pytest.raises(AssertionError, match="still pressing"):
        for _ in range(6):
            step(form)
