"""A device with the one file, worked by its teacher through the real screens."""

import json
from base64 import b64encode

from tests.classroom.acting import answer_rightly, downloads, open_pupil, paste, rows_of, say_who
from tests.pressing import offered, press, walk
from tests.web.tab import Tab

HOMEWORK = "en/homework:30:exercise:compare"


class Laptop(Tab):
    @property
    def school(self):
        return self.session.school

    @property
    def roll(self):
        return self.school.roll

    def reloaded(self):
        return type(self)(self.storage)

    # Pupils and groups

    def enrol(self, names, group=None):
        """Into a group of that name, which is made if need be."""
        if group and self.roll.is_blank:
            press(self.lead("groups"), f"rename {self.school.current}", "give_name", name=group)
        elif group and not self.roll.find_group(group):
            press(self.lead("groups"), "make", "give_name", name=group)
        return paste(self.open_group(group or self.school.current.name).lead("pupils"), "\n".join(names))

    def open_group(self, name):
        return self if self.school.current.name == name else press(self.lead("groups"), f"switch {name}")

    def page_of(self, name):
        return open_pupil(self.lead("pupils"), name)

    def work_of(self, name):
        return press(self.page_of(name), "look_at_work")

    def put_in_bin(self, name):
        return press(self.page_of(name), "put_in_bin", "agree")

    def put_group_in_bin(self, name):
        return press(self.lead("groups"), f"put_in_bin {name}")

    def merge(self, other, name):
        return press(self.work_of(name), "merge", f"pick {other}", "agree")

    def empty_bin(self):
        return press(self.lead("bin"), "empty", "agree")

    def bin(self):
        return [row[0] for row in rows_of(self.lead("bin"))]

    def undo(self):
        return press(self.lead("data"), "undo")

    # Files

    def drop_named(self, files):
        sent = [[name, b64encode(content).decode()] for name, content in files.items()]
        return press(self.lead("data"), "open_files", files=json.dumps(sent))

    def selects(self):
        return [part for part in walk(self.shown) if part.get("kind") == "select"]

    def plan(self):
        """Each line of the look before: who, what it brings, and what is chosen."""
        rows = zip(rows_of(self, "compact"), self.selects(), strict=True)
        return [(row[0], row[3], select["options"][select["value"]]) for row, select in rows]

    def correct(self, line, option):
        select = self.selects()[line]
        return press(self, select["do"], **{select["name"]: str(select["options"].index(option))})

    def add(self):
        return press(self, "add_files")

    # What it holds

    def classes(self):
        """The number of answers of each child, by group."""
        return {
            group.name: {pupil.name: len(answers_of(pupil)) for pupil in self.roll.pupils(group.id)}
            for group in self.roll.groups.values()
        }

    def work(self, name, times=1):
        return self.be(name).win("compare", times)


def answers_of(pupil):
    return {(stretch.id, entry.id) for stretch in pupil.record.stretches() for entry in stretch.entries}


class Home:
    """A family's browser, which knows one typed name."""

    def __init__(self, name):
        self.name = name
        self.storage = {}

    def homework(self, times=2):
        tab = Tab(self.storage, HOMEWORK)
        if not offered(tab, "close_child"):
            say_who(tab, self.name)
        answer_rightly(tab, tab.activity_screen.child, times)
        [content] = downloads(press(tab, "close_child")).values()
        return content
