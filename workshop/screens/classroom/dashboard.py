"""The leader's screens: the class, its tables, orders to every screen, results, and a view fit to project."""

from collections import Counter
from dataclasses import replace
from functools import cache, partial
from io import BytesIO

from sqp_widgets.art import data_url
from workshop.classroom.room import Room, SharedTable
from workshop.classroom.seating import WAYS, arrange
from workshop.game.drawing import Part
from workshop.game.setup import VARIANTS
from workshop.screens import parts
from workshop.screens.classroom.device import activities
from workshop.screens.classroom.poll import bars, poll_scene
from workshop.screens.classroom.seat import Seat
from workshop.screens.export import export_button
from workshop.screens.play.form import Form
from workshop.screens.screen import Action, Scene
from workshop.strategy import bots
from workshop.support.locales import t
from workshop.teaching.levels import LEVELS, RECIPES
from workshop.teaching.progress import STARS

TABS = ("pupils", "tables", "lead", "results", "projector")


@cache
def qr_code(url: str) -> str:
    import segno  # like the other libraries that only `sqp class` needs, it may be missing beside a Hub

    picture = BytesIO()
    segno.make(url, micro=False).save(picture, kind="svg", omitsize=True, light="white")
    return data_url(picture.getvalue().decode())


class Projected(Seat):
    """A table with no hand, and no review of anyone's choices."""

    def __init__(self, table: SharedTable, leave: Action) -> None:
        super().__init__(table, None)
        self.leave = leave

    def tools(self) -> list[Part]:
        return [parts.tool(t("screens.close"), self.leave, "close")]


class LeadersSeat(Seat):
    """The leader at one table: in the open seat if it is here, and otherwise beside it."""

    def __init__(self, table: SharedTable, leave: Action) -> None:
        super().__init__(table, table.open_seat)
        self.leave = leave

    def toggle_pause(self) -> None:
        self.table.toggle_pause()

    def toggle_bot(self, seat: int) -> None:
        name = self.game.names[seat]
        self.game.hand_over(name, None if self.game.players[name] else bots.greedy)

    def seats(self, focus: str | None) -> Part:
        seats = super().seats(focus)
        for index, (name, seat) in enumerate(zip(self.game.names, seats["seats"], strict=True)):
            if self.table.seats.get(name):
                key = "room.give_back" if self.game.players[name] else "room.put_a_bot"
                seat |= {"do": partial(self.toggle_bot, index), "confirm": t(key, name=name)}
        return seats

    def waiting(self) -> Scene:
        scene = super().waiting()
        side = [self.seats(None)] if self.game.phase != "choose" else scene.side
        return replace(scene, side=side, buttons=[parts.confirm_button(t("room.someone_left"))])

    def tools(self) -> list[Part]:
        pause = parts.tool(t("room.pause"), self.toggle_pause, on=self.table.paused)
        undo = parts.tool("", self.undo if self.game.past else None, "undo", label=t("screens.undo"))
        return [*super().tools(), pause, undo, parts.tool("", self.leave, "close", label=t("screens.close"))]


class Dashboard(Form):
    variants = VARIANTS

    def __init__(self, room: Room) -> None:
        super().__init__()
        self.room, self.tab, self.with_leader = room, "pupils", False
        room.watchers.add(self)
        room.desk.watchers.add(self)

    def notice(self) -> None:
        if isinstance(self.child, Seat) and self.child.table not in self.room.tables:
            self.close_child()
        super().notice()

    # Actions

    def show(self, tab: str) -> None:
        self.keep_typing()
        self.tab = tab
        self.close_child()

    def add_names(self) -> None:
        from workshop.classroom.class_list import names_in

        self.room.enrol(names_in(self.fields.get("names", "")))

    def toggle_leader(self) -> None:
        self.keep_typing()
        self.with_leader = not self.with_leader

    def seat(self, way: str) -> None:
        self.keep_typing()
        self.room.seat(arrange(self.room, way, self.with_leader, self.options()))

    def visit(self, number: int) -> None:
        table = self.room.tables[number - 1]
        self.open(
            Projected(table, self.close_child) if self.tab == "projector" else LeadersSeat(table, self.close_child)
        )

    def freeze(self) -> None:
        self.room.update(frozen=not self.room.settings.frozen)

    def ask(self, kind: str) -> None:
        self.room.ask(kind)
        self.show("projector")

    def reveal(self) -> None:
        assert self.room.poll
        self.room.poll.shown = True
        self.room.update()

    def end_question(self) -> None:
        self.room.poll = None
        self.room.update()

    # Scenes

    def invitation(self, look: str) -> list[Part]:
        room = self.room
        if not room.address:
            return [parts.text(t("room.from_notebooks"), look)]
        qr = {
            "kind": "image",
            "look": "qr",
            "url": qr_code(f"{room.address}/{room.settings.code}"),
            "label": t("room.qr"),
        }
        return [
            qr,
            parts.text(t("room.address", address=room.address.removeprefix("http://"), code=room.settings.code), look),
        ]

    def table_buttons(self) -> list[Part]:
        buttons = []
        for table in self.room.tables:
            game = table.game
            state = "paused" if table.paused else "playing" if game.waiting_for else game.phase
            label = t(f"room.table.{state}", n=table.number, round=len(game.rounds), waiting=len(game.waiting_for))
            buttons.append(parts.button(label, partial(self.visit, table.number)))
        return buttons

    def pupils(self) -> Scene:
        room, names = self.room, []
        for name, pupil in room.pupils.items():
            state = "online" if room.online.get(name) else "away" if pupil.device else "absent"
            do, confirm = (room.free, "room.free") if pupil.device else (room.remove, "room.remove")
            look = {"icon": {"online": "check", "away": "pause"}.get(state), "label": t(f"room.{state}", name=name)}
            names.append(parts.button(name, partial(do, name), confirm=t(confirm, name=name), **look))
        paste = parts.field("names", t("room.paste"), look="wide", lines=2)
        return Scene(
            t("room.joined", n=sum(map(bool, room.online.values()))),
            [parts.group(names, "names box", t("room.tabs.pupils"))],
            self.invitation("large"),
            [paste, parts.button(t("room.add"), self.add_names, "plus")] if room.address else [],  # a Hub has the names
            [parts.confirm_button(t("room.tap_to_free"))],
        )

    def tables(self) -> Scene:
        running = any(not table.game.over for table in self.room.tables)
        confirm = t("room.reseat") if running else None
        ways = [parts.button(t(f"room.ways.{way}"), partial(self.seat, way), "play", confirm=confirm) for way in WAYS]
        hand = parts.number_field("hand_size", t("form.hand_size"), self.hand_size)
        leader = parts.button(t("room.i_play"), self.toggle_leader, on=self.with_leader)
        tables = [parts.group(self.table_buttons(), "names box", t("room.tabs.tables"))] if self.room.tables else []
        return Scene(
            t("room.how_to_seat"),
            [*self.settings(), parts.group([hand, leader], "box"), *tables],
            [parts.group(ways, "column", t("room.seat_the_class"))],
            buttons=[parts.confirm_button(t("room.games_running"))] if running else [],
        )

    def lead(self) -> Scene:
        asks = [parts.button(t(f"words.topics.{kind}"), partial(self.ask, kind)) for kind in RECIPES]
        orders = [
            parts.button(t("room.freeze"), self.freeze, "pause", on=self.room.settings.frozen),
            parts.button(t("room.all_to_menu"), partial(self.room.send, "menu"), "home"),
            parts.button(
                t("room.all_to_tables"), partial(self.room.send, "table") if self.room.tables else None, "play"
            ),
        ]
        main = [*activities(self.room.send), parts.group(asks, "box", t("room.ask"))]
        return Scene(t("room.lead"), main, [parts.group(orders, "column")])

    def results(self) -> Scene:
        room, rows, mistakes = self.room, [], Counter[str]()
        for name, pupil in room.pupils.items():
            stars = [sum(pupil.progress.get(kind, {}).get("stars", ())) for kind in RECIPES]
            table = room.table_of(name)
            rows.append(
                {"name": name, "cells": [*stars, table.game.scores[table.seat_of(name) or ""] if table else ""]}
            )
            for progress in pupil.progress.values():
                mistakes.update(progress["mistakes"])
        columns = [t("room.pupil"), *(t(f"words.topics.{kind}") for kind in RECIPES), t("screens.total")]
        sheet = {"kind": "table", "look": "wrap", "label": t("room.tabs.results"), "columns": columns, "rows": rows}
        export = export_button("results.csv", sheet)
        mastered = STARS * len(LEVELS)
        shown = [
            row | {"cells": [f"★ {n}" if n == mastered else n for n in row["cells"][:-1]] + [row["cells"][-1]]}
            for row in rows
        ]
        commonest = bars([(t(f"mistakes.{code}.name"), count) for code, count in mistakes.most_common(4)])
        erase = parts.button(
            t("room.erase"), room.erase, "close", confirm=t("room.erase_for_good"), tell=t("room.erasing")
        )
        return Scene(
            t("room.results", n=mastered),
            [sheet | {"rows": shown}],
            [parts.group([commonest], "column", t("room.commonest")), export] if mistakes else [export],
            buttons=[erase, parts.confirm_button(t("room.confirm"))],
        )

    def projector(self) -> Scene:
        """No hand, and nothing about any one child's answers."""
        if poll := self.room.poll:
            text, do = ("room.end_question", self.end_question) if poll.shown else ("room.show_answers", self.reveal)
            return replace(poll_scene(poll), buttons=[parts.next_button(do, t(text))])
        say = t("room.join_us", n=sum(map(bool, self.room.online.values())))
        return Scene(say, [parts.group(self.invitation("huge"), "felt")], [parts.group(self.table_buttons(), "names")])

    def scene(self) -> Scene:
        scene: Scene = getattr(self, self.tab)()
        tabs = [parts.tool(t(f"room.tabs.{tab}"), partial(self.show, tab), on=tab == self.tab) for tab in TABS]
        return replace(scene, title=t("room.dashboard"), tools=tabs)

    def frame(self, scene: Scene) -> Scene:
        return replace(scene, warning=self.room.trouble)
