from functools import partial

import pytest

from sqp_widgets.parts import Button
from sqp_widgets.scene import Scene
from tests.pressing import offered
from workshop.screens.screen import Screen


def offering(*actions):
    screen = Screen()
    screen.scene = lambda: Scene("", buttons=[Button("", do=action) for action in actions])
    return screen


@pytest.mark.parametrize("actions", [(lambda: 1, lambda: 2), ([1].pop, [2].pop), (partial(str, 1), partial(str, "1"))])
def test_two_different_actions_cannot_share_a_name(actions):
    with pytest.raises(RuntimeError, match="Two different actions"):
        offering(*actions).snapshot()


def test_one_action_may_be_offered_twice():
    assert offered(offering(partial(str, 1), partial(str, 1))) == ["str 1", "str 1"]
