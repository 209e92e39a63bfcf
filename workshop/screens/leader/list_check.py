"""The names of a class list, shown before anything is stored. In doubt, its table, for the teacher to point at."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from sqp_widgets import parts
from sqp_widgets.class_parts import Badge, Checkbox, DataTable, Section, Select
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene, Tone
from workshop.school.lists.cells import is_several_words
from workshop.school.lists.class_list import MOST_LINES, Choice, ClassList, Reading
from workshop.school.lists.doubts import Doubt
from workshop.school.lists.entries import WORDS
from workshop.school.lists.layout import ListLine
from workshop.screens import controls
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import LONGEST_NAME

WORD_OPTIONS = (None, *WORDS)


class ListCheck(Screen):
    """`source` is a file's bytes, or pasted text. It is for `accept` and `leave` to close this screen."""

    def __init__(self, source: bytes | str, file_name: str, accept: Callable[[Reading], None], leave: Action) -> None:
        super().__init__()
        self.accept = accept
        self.leave = leave
        self.shows_table = False
        self.shows_other_columns = False  # they may hold a child's health notes, and this may be a projector
        self.refusal = ""  # of the whole file
        try:
            self.class_list = ClassList(source, file_name)
        except GameError as refusal:
            self.refusal = str(refusal)
        else:
            self.read(Choice())

    def read(self, choice: Choice) -> None:
        """A line in doubt is left out until the teacher ticks it."""
        self.choice = choice
        self.reading: Reading | None = None
        self.doubt = ""  # the kind of the first that is open
        self.doubtful_lines: frozenset[str] = frozenset()
        try:
            self.doubtful_lines = frozenset(self.class_list.doubts(choice))
            self.reading = self.class_list.read(replace(choice, skip=choice.skip | self.doubtful_lines))
            self.class_list.read(choice)  # raises the doubt about those lines, if there are any
            self.say = t("names.check.say", n=len(self.reading.names))
        except Doubt as doubt:
            self.say = f"{doubt.cause} {t(f'names.check.{doubt.kind}')}"
            self.doubt = doubt.kind
            if doubt.kind != "classes":
                self.shows_table = True
            if doubt.kind in ("column", "twice"):
                self.shows_other_columns = True
        except GameError as refusal:
            self.say = str(refusal)
            self.shows_table = True

    # What the teacher can do

    def toggle(self, field: str, value: int | str) -> None:
        """One of the `classes`, or a column of `first` or `family` names."""
        choice = self.choice if field == "classes" else self.class_list.with_columns(self.choice)
        toggled = set(getattr(choice, field)) ^ {value}
        change: dict[str, Any] = {field: tuple(sorted(toggled))}
        self.read(replace(choice, **change))

    def tick(self, line: str, on: bool) -> None:
        choice = self.choice
        if on:
            self.read(replace(choice, skip=choice.skip - {line}, include=choice.include | {line}))
        else:
            self.read(replace(choice, skip=choice.skip | {line}, include=choice.include - {line}))

    def pick_word(self) -> None:
        words = {str(index): word for index, word in enumerate(WORD_OPTIONS)}
        self.read(replace(self.choice, word=words.get(self.fields.get("word", ""))))

    def correct(self) -> None:
        self.shows_table = True
        self.shows_other_columns = True

    def agree(self) -> None:
        assert self.reading
        self.accept(self.reading)

    # What she sees

    def checkbox(self, text: str, field: str, value: int | str, choice: Choice) -> Part:
        return Checkbox(text, do=partial(self.toggle, field, value), on=value in getattr(choice, field))

    def classes(self) -> Part:
        boxes = [self.checkbox(name, "classes", name, self.choice) for name in self.class_list.classes]
        return Section(t("names.check.class"), [parts.Group(boxes, "name-grid")])

    def column_choices(self, columns: list[int], choice: Choice) -> list[Part | str]:
        fields = ("first", "family") if len(columns) > 1 else ("first",)
        boxes = [
            parts.Group([self.checkbox(t(f"names.check.{field}"), field, column, choice) for field in fields], "column")
            for column in columns
        ]
        return [t("names.check.holds"), "", *boxes]

    def table_row(self, line: ListLine, columns: list[int]) -> list[Part | str]:
        label = line.label
        is_doubtful = label in self.doubtful_lines
        on = label in self.choice.include or not (line.is_aside or is_doubtful or label in self.choice.skip)
        verdict: list[Part] = [Checkbox(t("names.check.pupil"), do=partial(self.tick, label, not on), on=on)]
        if is_doubtful:
            verdict.append(Badge(t("names.check.in_doubt"), "away"))
        cells = [parts.Text(line.row[column][:LONGEST_NAME], "" if on else "left-out") for column in columns]
        return [label, parts.Group(verdict), *cells]

    def table(self) -> Part:
        choice = self.class_list.with_columns(self.choice)
        other_columns = self.class_list.columns(choice) if self.shows_other_columns else ()
        columns = sorted({*choice.first, *choice.family, *other_columns})
        rows = [self.table_row(line, columns) for line in self.class_list.lines(choice)[:MOST_LINES]]
        if self.shows_other_columns:
            rows.insert(0, self.column_choices(columns, choice))
        headings = [t("names.check.line_number"), t("names.check.kept")]
        headings += [t("names.check.column_number", n=column + 1) for column in columns]
        return DataTable(t("names.pasted"), headings, rows, "compact")

    def word_choice(self, names: list[str]) -> list[Part]:
        """Offered only where a name may be a whole one."""
        may_be_whole = any(map(is_several_words, names)) and not self.class_list.with_columns(self.choice).family
        if not (self.choice.word or self.doubt == "word" or may_be_whole):
            return []
        options = [t(f"names.check.words.{word or 'none'}") for word in WORD_OPTIONS]
        chosen = WORD_OPTIONS.index(self.choice.word)
        return [Select("word", t("names.check.words.label"), options, chosen, self.pick_word)]

    def names_read(self, reading: Reading) -> Part:
        names = parts.Group([parts.Text(name) for name in reading.names], "name-grid")
        return Section(t("names.check.pupils", n=len(reading.names)), [names], reading.remark, "panel")

    def scene(self) -> Scene:
        cancel = controls.button(t("names.check.cancel"), self.leave, "close")
        if self.refusal:
            return Scene(self.refusal, [], buttons=[cancel], tone="oops", title=t("names.check.refused"))
        names = self.reading.names if self.reading else []
        main = [self.classes()] if len(self.class_list.classes) > 1 else []
        side = []
        if self.shows_table:
            main += [*self.word_choice(names), self.table()]
        if self.reading and self.shows_table:
            side.append(self.names_read(self.reading))
        elif self.reading:
            main.append(self.names_read(self.reading))
        buttons = [cancel]
        if not self.shows_other_columns:
            buttons.append(controls.button(t("names.check.correct"), self.correct))
        buttons.append(controls.primary(t("names.check.agree"), self.agree if names else None, "check"))
        tone: Tone = "ask" if self.doubt else "plain"
        return Scene(self.say, main, side, buttons=buttons, tone=tone, title=t("names.check.title"))
