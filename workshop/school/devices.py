"""Which device holds which names, and where their screens are."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from workshop.school.pupil import Place, Pupil
from workshop.school.roll import Roll
from workshop.support.locales import LANGUAGES
from workshop.support.watched import Watched


@dataclass(frozen=True)
class Presence:
    device: str | None
    language: str
    place: Place

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            raise ValueError(self.language)


class Devices(Watched):
    """It announces when a name is free again, to the devices that have none."""

    def __init__(self, roll: Roll, is_stored: bool) -> None:
        """Where the one device is a browser's tab, nothing of this is stored: the next tab asks who is playing."""
        super().__init__()
        self.store, self.is_stored = roll.store, is_stored
        self.holders: dict[str, list[Pupil]] = {}
        self.online = Counter[str | None]()  # connections, by device
        if is_stored:
            self.store.read("presence:", Presence, lambda id, presence: self._take(roll.everyone[id], presence))

    def _take(self, pupil: Pupil, presence: Presence) -> None:
        pupil.device, pupil.language, pupil.place = presence.device, presence.language, presence.place
        if pupil.device:
            self.holders.setdefault(pupil.device, []).append(pupil)

    def keep(self, pupils: Iterable[Pupil]) -> None:
        if self.is_stored:
            self.store.write({f"presence:{p.id}": Presence(p.device, p.language, p.place) for p in pupils})

    def connect(self, device: str, change: int = 1) -> None:
        """A connection was opened, or with -1 closed."""
        self.online[device] += change
        if not self.online[device]:
            del self.online[device]
        if device in self.holders:
            self.store.announce()

    def is_here(self, pupil: Pupil) -> bool:
        return pupil.device in self.online

    def mates(self, pupil: Pupil) -> list[Pupil]:
        """This pupil, and whoever shares their device."""
        return self.holders[pupil.device] if pupil.device else [pupil]

    def lend(self, device: str, pupil: Pupil, language: str) -> None:
        """A second pupil on a device goes where the first is."""
        [first, *_] = self.holders.get(device, [pupil])
        self._take(pupil, Presence(device, language, first.place))
        pupil.record.current = ""
        self.keep([pupil])

    def release(self, pupils: Iterable[Pupil]) -> None:
        """Let another device take these names, with their seats and their work."""
        pupils = [pupil for pupil in pupils if pupil.device]
        for pupil in pupils:
            self.mates(pupil).remove(pupil)
            if not self.mates(pupil):
                del self.holders[str(pupil.device)]
            pupil.device = None
        self.keep(pupil for pupil in pupils if not pupil.profile.wiped)
        for pupil in pupils:
            pupil.announce()
        if pupils:
            self.announce()

    def send(self, places: dict[Pupil, Place]) -> None:
        """Whoever shares a device with one of them goes too."""
        moved = {mate: place for pupil, place in places.items() for mate in self.mates(pupil)}
        for pupil, place in moved.items():
            pupil.place = place
        self.keep(moved)
        for pupil in moved:
            pupil.announce()
