"""The one button that takes back the leader's last change."""

from sqp_widgets import parts
from sqp_widgets.parts import Part
from workshop.screens.leader.pieces import Leader
from workshop.support.locales import t


def hidden_groups(leader: Leader) -> set[str]:
    """Those of other leaders, on a Hub."""
    if leader.groups is None:
        return set()
    return leader.school.roll.register.groups.keys() - {room.id for room in leader.rooms()}


def undo_tool(leader: Leader) -> list[Part]:
    """It says what it would take back. There is none if there is nothing."""
    history = leader.school.office.history
    step = history.latest(hidden_groups(leader))
    if not step:
        return []
    what = t(f"roll.undo.steps.{step.what}", about=step.about)

    def undo() -> None:
        if step in history.steps:  # another window may have undone it
            history.undo(step)
            leader.tell(t("roll.undo.done", what=what))

    return [parts.Button(t("roll.undo.button", what=what), "undo", "tool", do=undo)]
