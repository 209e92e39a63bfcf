"""The desk's five tabs, in the order of a teacher's day, and the pages of each. A new page is one more entry."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from workshop.screens.leader.activities import ActivitiesTab
from workshop.screens.leader.bin import BinTab
from workshop.screens.leader.data import DataTab
from workshop.screens.leader.export import ExportTab
from workshop.screens.leader.groups import GroupsTab
from workshop.screens.leader.handed_in import HandedInTab
from workshop.screens.leader.paper_scores import PaperTab
from workshop.screens.leader.pieces import Leader
from workshop.screens.leader.projector import ProjectorTab
from workshop.screens.leader.pupils import PupilsTab
from workshop.screens.leader.results import ResultsTab
from workshop.screens.leader.tables import TablesTab
from workshop.screens.leader.teach import TeachTab
from workshop.screens.leader.today import TodayTab
from workshop.screens.league import LeagueBoard
from workshop.screens.screen import Screen
from workshop.teaching.activity import MENU


@dataclass(frozen=True)
class Page:
    """Its name is its address in the one file. Its button is `pages.NAME` in desk.toml, and its tab `tabs.TAB`."""

    tab: str
    make: Callable[[Leader], Screen]
    is_locked: bool = True  # behind the leader's code, where children use the same device
    needs_live_devices: bool = False
    shows_the_screens: bool = False  # who is there, what was sent, and the button that freezes them
    is_projected: bool = False
    is_costly: bool = False  # to draw, so it is not drawn again at each answer
    reminds_to_back_up: bool = False


def league(leader: Leader) -> Screen:
    return LeagueBoard(leader.room.league, partial(leader.room.send_all, MENU))


PAGES = {
    "today": Page("today", TodayTab, shows_the_screens=True, reminds_to_back_up=True),
    "teach": Page("teach", TeachTab, is_locked=False, reminds_to_back_up=True),
    "activities": Page("teach", ActivitiesTab, is_locked=False, shows_the_screens=True),
    "tables": Page("teach", TablesTab, needs_live_devices=True, shows_the_screens=True),
    "league": Page("teach", league, needs_live_devices=True, is_projected=True),
    "projector": Page("teach", ProjectorTab, needs_live_devices=True, is_projected=True),
    "results": Page("results", ResultsTab, is_costly=True),
    "handed_in": Page("results", HandedInTab, is_costly=True),
    "paper": Page("results", PaperTab),
    "export": Page("results", ExportTab),
    "pupils": Page("pupils", PupilsTab, is_costly=True),
    "groups": Page("pupils", GroupsTab),
    "data": Page("data", DataTab),
    "bin": Page("data", BinTab),
}
