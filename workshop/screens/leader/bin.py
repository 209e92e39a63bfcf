"""The bin: groups, pupils and work wait here until they are brought back, or erased for good."""

from functools import partial

from sqp_widgets import parts
from sqp_widgets.class_parts import DataTable
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.school.bin import Item
from workshop.school.ids import GUEST
from workshop.screens import controls
from workshop.screens.leader.pieces import Tab
from workshop.screens.leader.undoing import hidden_groups
from workshop.support.locales import t


class BinTab(Tab):
    def items(self) -> list[Item]:
        return sorted(self.school.bin.items(hidden_groups(self.leader)), key=lambda item: (item.kind, self.name(item)))

    def bring_back(self, item: Item) -> None:
        self.school.bin.bring_back(item, self.room.id)
        self.leader.tell(t("roll.bin.brought_back", name=self.name(item)))

    def erase(self, item: Item) -> None:
        question = t("roll.bin.erasing", name=self.name(item), what=self.contents(item))
        self.ask_first(question, t("roll.bin.erase"), partial(self.erase_items, [item]))

    def empty(self) -> None:
        items = self.items()
        question = t("roll.bin.emptying", names=list(dict.fromkeys(map(self.name, items))))
        self.ask_first(question, t("roll.bin.erase"), partial(self.erase_items, items))

    def erase_items(self, items: list[Item]) -> None:
        """Another window may have brought one back while she read the question."""
        still_there = self.items()
        self.school.erase([item for item in items if item in still_there])

    def name(self, item: Item) -> str:
        name = t("record.no_name") if item.owner == GUEST else self.school.bin.name_of(item) or "?"
        return t(f"roll.bin.kinds.{item.kind}", name=name)

    def contents(self, item: Item) -> str:
        work = t("roll.holds.pieces", n=len(self.school.bin.work_in(item)))
        if item.kind == "group":
            return f"{t('roll.holds.pupils', n=len(self.school.bin.pupils_in(item)))} · {work}"
        return work

    def row(self, item: Item) -> list[Part | str]:
        group = self.roll.register.groups.get(self.school.bin.group_of(item))
        back = controls.button(t("roll.bin.bring_back"), partial(self.bring_back, item), "undo")
        erase = controls.button(t("roll.bin.erase"), partial(self.erase, item), "close")
        return [self.name(item), group.name if group else "", self.contents(item), parts.Group([back, erase])]

    def scene(self) -> Scene:
        items = self.items()
        if not items:
            return Scene(t("roll.bin.empty"))
        columns = [t(f"roll.bin.columns.{name}") for name in ("what", "group", "holds", "actions")]
        table = DataTable(t("roll.bin.title"), columns, list(map(self.row, items)))
        return Scene(t("roll.bin.say"), [table], buttons=[controls.button(t("roll.bin.empty_it"), self.empty, "close")])
