"""Which device holds which names, and who is looking at the class's screens."""

from collections import Counter
from collections.abc import Iterable
from time import monotonic
from typing import NamedTuple

from workshop.school.place import Place
from workshop.school.presence import Presence
from workshop.school.pupil import Pupil
from workshop.school.roll import Roll
from workshop.support.watched import Watched

PAGE_LASTS = 15  # seconds, unless the pupil's Jupyter says again that it is open


class OpenPage(NamedTuple):
    name: str
    heard_at: float


class Devices(Watched):
    """It announces when a name is free again, to the devices that have none."""

    def __init__(self, roll: Roll, is_stored: bool) -> None:
        """Where the one device is a browser's tab, nothing of this is stored: the next tab asks who is playing."""
        super().__init__()
        self.store = roll.store
        self.is_stored = is_stored
        self.holders: dict[str, list[Pupil]] = {}
        self.screens_in_view = Counter[str | None]()  # by device
        self.open_pages: dict[str | None, OpenPage] = {}  # on a Hub, by device
        if is_stored:
            self.store.read("presence:", Presence, lambda id, presence: self._set(roll.everyone[id], presence))

    def _set(self, pupil: Pupil, presence: Presence) -> None:
        pupil.presence = presence
        if presence.device:
            self.holders.setdefault(presence.device, []).append(pupil)

    def save(self, pupils: Iterable[Pupil]) -> None:
        if self.is_stored:
            self.store.write({f"presence:{pupil.id}": pupil.presence for pupil in pupils})

    # Who is there

    def connect(self, device: str, change: int = 1) -> None:
        """One of the class's screens has come into view on this device; or, with -1, has gone."""
        self.screens_in_view[device] += change
        if not self.screens_in_view[device]:
            del self.screens_in_view[device]
        if device in self.holders:
            self.store.announce()

    def is_here(self, pupil: Pupil) -> bool:
        """Whether the pupil sees what the leader sends, and so can be dealt in."""
        return pupil.presence.device in self.screens_in_view

    def note_page(self, device: str, name: str) -> None:
        """The notebook that is open on this device. An empty name says that none is."""
        before = self.open_pages.pop(device, OpenPage("", 0))
        if name:
            self.open_pages[device] = OpenPage(name, monotonic())
        if name != before.name:
            self.store.announce()

    def page_of(self, pupil: Pupil) -> str:
        """On a Hub, the notebook that the pupil has open: a page's number, or else its name. Empty if none is."""
        page = self.open_pages.get(pupil.presence.device)
        return page.name if page else ""

    def drop_silent_pages(self) -> None:
        for device, page in list(self.open_pages.items()):
            if device and monotonic() - page.heard_at > PAGE_LASTS:
                self.note_page(device, "")

    # Who holds which name

    def mates(self, pupil: Pupil) -> list[Pupil]:
        """This pupil, and whoever shares their device."""
        return self.holders[pupil.presence.device] if pupil.presence.device else [pupil]

    def lend(self, device: str, pupil: Pupil, language: str) -> None:
        """A second pupil on a device goes where the first is."""
        first = self.holders.get(device, [pupil])[0]
        self._set(pupil, Presence(device, language, first.presence.place))
        pupil.record.current = ""
        self.save([pupil])

    def release(self, pupils: Iterable[Pupil]) -> None:
        """Let another device take these names, with their seats and their work."""
        released = [pupil for pupil in pupils if pupil.presence.device]
        for pupil in released:
            self.mates(pupil).remove(pupil)
            if not self.mates(pupil):
                del self.holders[str(pupil.presence.device)]
            pupil.presence.device = None
        self.save(pupil for pupil in released if not pupil.profile.erased)
        for pupil in released:
            pupil.announce()
        if released:
            self.announce()

    def send(self, places: dict[Pupil, Place]) -> None:
        """Whoever shares a device with one of them goes too."""
        moved = {mate: place for pupil, place in places.items() for mate in self.mates(pupil)}
        for pupil, place in moved.items():
            pupil.presence.place = place
        self.save(moved)
        for pupil in moved:
            pupil.announce()
