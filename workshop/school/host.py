"""What the place where a school runs can do. Each host hands over one answer to each of three questions."""

from dataclasses import dataclass
from typing import ClassVar

from workshop.school.pupil import Pupil
from workshop.school.roll import Roll

# Who says who a child is?


class OwnNames:
    """The child does, at the door, and the teacher keeps the lists."""

    wording = "by_name"  # ends the key of a sentence that depends on it
    has_door = True  # a child taps or types a name, and may hand the device on
    teacher_edits_lists = True  # she adds, moves and merges pupils, and makes and renames groups
    devices_resend_work = False  # a pupil's own folder holds a copy of her work, and sends it again

    def has_lapsed(self, roll: Roll, pupil: Pupil) -> bool:
        """Whether the device that holds this name must let it go."""
        return not roll.has(pupil)


class Logins:
    """A Hub does, and its own groups are the lists."""

    wording = "by_login"
    has_door = False
    teacher_edits_lists = False
    devices_resend_work = True

    def has_lapsed(self, roll: Roll, pupil: Pupil) -> bool:
        """A pupil in the bin keeps their login, so that they can be brought back."""
        return pupil.profile.erased


# Which groups are open?


class OneGroup:
    """The tablets go from one group to the next."""

    wording = "one_group"
    shares_tablets = True  # names are freed at the end of a lesson, and when another group opens

    def open(self, roll: Roll, chosen: str) -> list[str]:
        """The groups whose pupils can come in."""
        return [chosen]

    def shown(self, chosen: str, in_this_window: str) -> str:
        """The group that a window of the desk shows."""
        return chosen


class AllGroups:
    """Anybody can work at any time."""

    wording = "all_groups"
    shares_tablets = False

    def open(self, roll: Roll, chosen: str) -> list[str]:
        return list(roll.groups)

    def shown(self, chosen: str, in_this_window: str) -> str:
        return in_this_window or chosen


# Are devices live?


@dataclass(frozen=True)
class LiveDevices:
    """Many screens follow the leader: tables, a question for all, the league."""

    wording: ClassVar[str] = "live"
    are_live: ClassVar[bool] = True
    asks_leaders_code: ClassVar[bool] = False  # the leader came by a secret link, or a login
    can_lose_work: ClassVar[bool] = False
    join_address: str = ""  # what the projector shows to tablets; a Hub's pupils need none


class OneBrowser:
    """The leader and the children take turns at one screen, whose browser alone holds the work."""

    wording = "in_browser"
    are_live = False
    asks_leaders_code = True
    can_lose_work = True
    join_address = ""


@dataclass(frozen=True)
class Host:
    identity: OwnNames | Logins
    groups: OneGroup | AllGroups
    devices: LiveDevices | OneBrowser
    web_address: str = ""  # of the one file itself, if it can be reached from home
    has_notebooks: bool = False


def in_browser(web_address: str = "", has_notebooks: bool = False) -> Host:
    return Host(OwnNames(), AllGroups(), OneBrowser(), web_address, has_notebooks)


def with_tablets(join_address: str) -> Host:
    return Host(OwnNames(), OneGroup(), LiveDevices(join_address))


def on_hub() -> Host:
    return Host(Logins(), AllGroups(), LiveDevices())
