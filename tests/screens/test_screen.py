from functools import partial
from threading import Thread

import pytest

from sqp_widgets.parts import Button
from sqp_widgets.scene import Scene
from tests.pressing import offered
from workshop.screens.screen import Screen
from workshop.support.watched import LOCK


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


def test_news_that_comes_while_a_widget_opens_is_not_lost():
    """As the class server's first frame does, on the thread that listens to it."""

    class Joining(Screen):
        say = "looking"

        def scene(self):
            return Scene(self.say, [])

        def snapshot(self):
            taken = super().snapshot()
            if not listener.ident and self.say == "looking":
                listener.start()
                listener.join(0.2)
            return taken

    def hear():
        with LOCK:
            screen.say = "found"
            screen.announce()

    screen, listener = Joining(), Thread(target=hear)
    screen._repr_mimebundle_()
    listener.join()
    [widget] = screen.watchers
    assert '"found"' in widget.snapshot
