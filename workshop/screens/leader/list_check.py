"""The names of a class list, shown before anything is stored. In doubt, its table, for the teacher to point at."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from sqp_widgets import parts
from sqp_widgets.class_parts import Select, Tile, TileRow, Tiles, TileTable
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Scene
from workshop.school.lists.cells import is_several_words
from workshop.school.lists.class_list import MOST_LINES, WORDS, Choice, ClassList, Doubt, Reading
from workshop.screens import controls
from workshop.screens.screen import Screen
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import LONGEST_NAME


class ListCheck(Screen):
    """`source` is a file's bytes, or pasted text. It is for `accept` and `leave` to close this screen."""

    def __init__(self, source: bytes | str, file_name: str, accept: Callable[[Reading], None], leave: Action) -> None:
        super().__init__()
        self.accept, self.leave = accept, leave
        self.found: ClassList | None = None
        self.reading: Reading | None = None
        self.shows_table = False
        self.shows_all = False  # other columns may hold a child's health notes, and this may be a projector
        try:
            self.found = ClassList(source, file_name)
        except GameError as refusal:
            self.say = str(refusal)
        else:
            self.read(Choice())

    def read(self, choice: Choice) -> None:
        """A line in doubt is left out until the teacher ticks it."""
        assert self.found
        self.choice, self.reading, self.doubt = choice, None, ""
        self.unsure: frozenset[str] = frozenset()
        try:
            self.unsure = frozenset(self.found.doubts(choice))
            self.reading = self.found.read(replace(choice, skip=choice.skip | self.unsure))
            self.say = t("names.check.say", n=len(self.reading.names))
            self.found.read(choice)
        except Doubt as doubt:
            self.say, self.doubt = f"{doubt.cause} {t(f'names.check.{doubt.kind}')}", doubt.kind
            self.shows_table |= doubt.kind != "classes"
            self.shows_all |= doubt.kind in ("column", "twice")
        except GameError as refusal:
            self.say, self.shows_table = str(refusal), True

    def toggle(self, field: str, value: int | str) -> None:
        """One of the `classes`, or a column of `first` or `family` names."""
        assert self.found
        choice = self.choice if field == "classes" else self.found.pointed(self.choice)
        change: dict[str, Any] = {field: tuple(sorted({*getattr(choice, field)} ^ {value}))}
        self.read(replace(choice, **change))

    def tick(self, line: str, on: bool) -> None:
        skip, keep = self.choice.skip, self.choice.keep
        skip, keep = (skip - {line}, keep | {line}) if on else (skip | {line}, keep - {line})
        self.read(replace(self.choice, skip=skip, keep=keep))

    def pick_word(self) -> None:
        words = {str(index): word for index, word in enumerate(WORDS, 1)}
        self.read(replace(self.choice, word=words.get(self.fields.get("word", ""))))

    def correct(self) -> None:
        self.shows_table = self.shows_all = True

    def agree(self) -> None:
        assert self.reading
        self.accept(self.reading)

    def box(self, title: str, field: str, value: int | str, choice: Choice) -> Tile:
        on = value in getattr(choice, field)
        return Tile(title, "", "ticked" if on else "unticked", do=partial(self.toggle, field, value), on=on)

    def table(self, found: ClassList) -> Part:
        choice, rows = found.pointed(self.choice), []
        columns = sorted({*choice.first, *choice.family, *(found.columns(choice) if self.shows_all else ())})
        for field in ("first", "family")[: len(columns)] if self.shows_all else ():
            boxes = [self.box(t(f"names.check.{field}"), field, at, choice) for at in columns]
            rows.append(TileRow("↓", [Tile("", "", "cell"), *boxes]))
        for line in found.lines(choice)[:MOST_LINES]:
            label = line.label
            on = label in choice.keep or not (line.is_aside or label in choice.skip | self.unsure)
            state = "ticked" if on else "away" if label in self.unsure else "unticked"
            tick = Tile(t("names.check.pupil"), "", state, do=partial(self.tick, label, not on), on=on)
            cells = [Tile(line.row[at][:LONGEST_NAME], "", "cell" if on else "left_out") for at in columns]
            rows.append(TileRow(label, [tick, *cells]))
        headings = [t("names.check.column_number", n=at + 1) for at in columns]
        return TileTable(t("names.pasted"), [t("names.check.line_number"), t("names.check.kept"), *headings], rows)

    def scene(self) -> Scene:
        cancel = controls.button(t("names.check.cancel"), self.leave, "close")
        if not self.found:
            refusal = parts.Group([parts.Text(self.say), cancel], "dialog")
            return Scene(t("names.check.refused"), [refusal], tone="oops")
        names, side = self.reading.names if self.reading else [], list[Part]()
        agree = controls.primary(t("names.check.agree"), self.agree if names else None, "check")
        buttons = (
            [cancel, agree]
            if self.shows_all
            else [cancel, controls.button(t("names.check.correct"), self.correct), agree]
        )
        if self.found.classes[1:]:
            boxes = [self.box(name, "classes", name, self.choice) for name in self.found.classes]
            side.append(Tiles(boxes, t("names.check.class"), "boxes"))
        if self.reading and not self.shows_table:
            main = [Tiles([Tile(name, "", "here") for name in names], t("names.check.pupils"))]
            side += [parts.Text(self.reading.remark, "aside")] if self.reading.remark else []
            return Scene(self.say, main, side, [], buttons)
        may_be_whole = any(map(is_several_words, names)) and not self.found.pointed(self.choice).family
        if self.choice.word or self.doubt == "word" or may_be_whole:
            options = [t(f"names.check.words.{word}") for word in ("none", *WORDS)]
            index = [None, *WORDS].index(self.choice.word)
            side.append(Select("word", t("names.check.words.label"), options, index, self.pick_word))
        if names:
            side.append(parts.Group([parts.Text(t("commands.names_read", n=len(names), names=names))], "scrolls"))
        return Scene(self.say, [self.table(self.found)], side, [], buttons, "ask" if self.doubt else "plain")
