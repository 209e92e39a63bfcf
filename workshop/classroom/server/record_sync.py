"""A pupil's kernel sends each stretch of work as it grows, and hears which of them count."""

from dataclasses import replace

from tornado.web import Finish, HTTPError

from workshop.classroom.server.notebooks import NotebookHandler
from workshop.school.store import as_json
from workshop.school.wire import RecordState
from workshop.school.work import Stretch, sender_prefix

# That one pupil's notebooks can fill.
MOST_TOPICS = 200
MOST_STRETCHES = 20_000
NOTEBOOK_TOPICS = ("exercise:", "code:", "series:")


class RecordSync(NotebookHandler):
    async def prepare(self) -> None:
        await super().prepare()
        if self.caller.is_leader:  # a leader has no record
            raise Finish("null")
        pupil = self.server.pupil(self.caller, self.server.school.language)
        if pupil is None:
            raise HTTPError(409)
        self.pupil = pupil
        self.prefix = sender_prefix(self.caller.device)

    def state(self) -> RecordState:
        """A stretch is withdrawn if it has arrived, and is no longer in the pupil's record."""
        arrived = self.server.school.roll.logbook.stretch_ids(self.prefix)
        counted = {stretch.id for stretch in self.pupil.record.stretches()}
        withdrawn = sorted(id.removeprefix(self.prefix) for id in arrived - counted)
        return RecordState(self.pupil.profile.up_to, self.pupil.profile.aloud, withdrawn)

    def get(self) -> None:
        received = {}
        elsewhere = []
        for stretch in self.pupil.record.stretches():
            if stretch.id.startswith(self.prefix):
                received[stretch.id.removeprefix(self.prefix)] = len(stretch.entries)
            elif stretch.topic.startswith("exercise:"):
                elsewhere.append(stretch)
        self.finish(as_json(replace(self.state(), received=received, elsewhere=elsewhere)))

    def post(self) -> None:
        """Nothing is added to a stretch that was withdrawn: the notebook then sends its new entries in another."""
        sent = self.message(Stretch)
        try:
            stretch = sent.sent_by(self.caller.device, self.pupil.id)
        except ValueError:
            raise HTTPError(400) from None
        if not stretch.topic.startswith(NOTEBOOK_TOPICS) or not self.has_room_for(stretch):
            raise HTTPError(400)
        state = self.state()
        if sent.id not in state.withdrawn:
            self.server.school.roll.receive(stretch)
        if self.server.school.store.trouble:  # the kernel will try again
            raise HTTPError(507)
        self.finish(as_json(state))

    def has_room_for(self, stretch: Stretch) -> bool:
        stretches = self.pupil.record.stretches()
        topics = {other.topic for other in (stretch, *stretches)}
        return len(topics) <= MOST_TOPICS and len(stretches) < MOST_STRETCHES
