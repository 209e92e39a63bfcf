"""What notebooks ask of the class server over plain HTTP, apart from the record."""

import json
from typing import TypeVar

from tornado.web import HTTPError

from workshop.classroom.server.server import Handler
from workshop.school.room import Room
from workshop.school.store import as_json
from workshop.school.wire import PageReport, SeriesOrder, SeriesReceipt
from workshop.support.errors import GameError
from workshop.support.locales import language_of, speaking, t
from workshop.support.names import LONGEST_NAME, name_key
from workshop.support.records import decode

T = TypeVar("T")


class NotebookHandler(Handler):
    async def prepare(self) -> None:
        self.caller = await self.identify()
        if "Origin" in self.request.headers:  # a web page, not a kernel
            raise HTTPError(403)

    def message(self, kind: type[T]) -> T:
        try:
            return decode(kind, json.loads(self.request.body))
        except (ValueError, RecursionError):
            raise HTTPError(400) from None


class OpenPage(NotebookHandler):
    """On a Hub, each pupil's Jupyter says which notebook is open."""

    def post(self) -> None:
        report = self.message(PageReport)
        if not self.caller.is_leader and self.server.pupil(self.caller, self.server.school.language):
            name = "".join(filter(str.isprintable, report.name[:LONGEST_NAME]))
            self.server.school.devices.note_page(self.caller.device, name)
        self.finish({})


class SentSeries(NotebookHandler):
    def post(self) -> None:
        if not self.caller.is_leader:
            raise HTTPError(403)
        order = self.message(SeriesOrder)
        try:
            order.series.laid_out()
        except ValueError:
            raise HTTPError(400) from None
        with speaking(language_of(order.language) or self.server.school.language):
            try:
                receipt = SeriesReceipt(True, self.send(order))
            except GameError as refusal:
                receipt = SeriesReceipt(False, str(refusal))
        self.finish(as_json(receipt))

    def send(self, order: SeriesOrder) -> str:
        """Gives the sentence that says where it went."""
        room = self.room_named(order.group)
        room.send_series(order.series)
        title = order.series.title
        here = len(room.present())
        sentences = [t("room.series.sent", title=title, group=room.name, here=here, total=len(room.pupils))]
        if here < len(room.pupils):
            sentences.append(t(f"room.series.others.{self.server.school.host.identity.wording}"))
        sentences.append(t("room.series.results"))
        if trouble := room.store.trouble:
            sentences.append(t("dashboard.not_saved", cause=trouble))
        return " ".join(sentences)

    def room_named(self, name: str | None) -> Room:
        rooms = self.server.rooms_led_by(self.caller)
        matching = [room for room in rooms if name is None or name_key(room.name) == name_key(name)]
        if len(matching) != 1:
            names = [room.name for room in rooms]
            raise GameError(t("room.series.which_group", example=repr(names[0]), names=names))
        return matching[0]
