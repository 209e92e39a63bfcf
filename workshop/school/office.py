"""What a teacher changes on the roll. Each change is one step, which she can undo."""

from collections.abc import Iterable, Sequence

from workshop.school.ids import new_id
from workshop.school.lists.matching import Listing
from workshop.school.profile import Edited, Group, Profile
from workshop.school.pupil import Pupil
from workshop.school.register import Register
from workshop.school.roll import Roll
from workshop.school.undo import History
from workshop.school.work import Work, id_of
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import LONGEST_NAME, as_name

MOST_GROUPS = 100
MOST_NAMED = 3


def in_short(named: Sequence[object]) -> str:
    """Their names, or the first of many."""
    shown = ", ".join(map(str, named[:MOST_NAMED]))
    return f"{shown}…" if len(named) > MOST_NAMED else shown


class Office:
    def __init__(self, roll: Roll) -> None:
        self.roll = roll
        self.history = History(roll)

    def change(self, what: str, about: object, *changed: Edited, removed: Sequence[str] = ()) -> None:
        with self.history.step(what, about):
            self.history.save(*changed, removed=removed)

    # Pupils

    def edit(self, pupils: Iterable[Pupil], **values: object) -> None:
        """The line for the parents is saved at each key, so it is corrected by typing, and is no step."""
        pupils = list(pupils)
        profiles = [pupil.profile.edited(**values) for pupil in pupils]
        if values.keys() == {"note"}:
            self.roll.save(*profiles, rows=self.roll.logbook.backup_reminder())
        else:
            self.change("settings", in_short(pupils), *profiles)

    def check_free(self, name: str, group: str, pupil: Pupil | None = None) -> None:
        if self.roll.find(as_name(name), group) not in (None, pupil):
            raise GameError(t("dashboard.name_twice", name=name, group=self.roll.groups[group].name))

    def rename(self, pupil: Pupil, name: str) -> None:
        self.check_free(name, pupil.group, pupil)
        self.change("rename", pupil, pupil.profile.edited(name=name))

    def check_move(self, pupils: Sequence[Pupil], group: str) -> None:
        self.roll.check_space(group, len(pupils))
        for pupil in pupils:
            self.check_free(pupil.name, group, pupil)

    def move(self, pupils: Sequence[Pupil], group: str) -> None:
        """All of them, or none."""
        self.check_move(pupils, group)
        old_groups = groups_without(pupils, self.roll.register)
        new_group = group_with(pupils, self.roll.groups[group])
        profiles = [pupil.profile.edited(group=group) for pupil in pupils]
        self.change("move", in_short(pupils), *old_groups, new_group, *profiles)

    def move_to_new_group(self, pupils: Sequence[Pupil]) -> None:
        with self.history.step("move", in_short(pupils)):
            self.move(pupils, self.name_group(self.roll.free_group_name()))

    def put_in_bin(self, pupils: Sequence[Pupil]) -> None:
        old_groups = groups_without(pupils, self.roll.register)
        profiles = [pupil.profile.edited(in_bin=True) for pupil in pupils]
        self.change("bin", in_short(pupils), *old_groups, *profiles)

    # Links

    def merge(self, other: Pupil, pupil: Pupil) -> None:
        """Each keeps her own settings and her line for the parents, so that a cut gives both back as they were."""
        self.change("merge", in_short([other, pupil]), other.profile.edited(same_as=pupil.id))

    def cut(self, alias: str) -> None:
        """She is a pupil of her own again, with the work that was made under her id."""
        self.change("cut", self.roll.everyone[alias], *unlinked(alias, self.roll.register))

    def relink(self, alias: str, pupil: Pupil) -> None:
        """What this home or tablet has sent, and whatever it sends later, is another child's."""
        self.change("relink", pupil, *linked(alias, pupil.id, self.roll.register))

    # Work

    def give(self, work: Sequence[Work], pupil: Pupil) -> None:
        """If that is all that a home has sent, the home was wrongly matched: its later work will follow."""
        register = self.roll.register
        ids = {one.id for one in work}
        with self.history.step("give", pupil):
            for maker in {one.maker for one in work}:
                made = {id_of(key) for key in self.roll.logbook.made_by(maker)}
                is_alias = register.root(maker) not in (maker, pupil.id)
                if is_alias and register.profiles[maker].typed and made <= ids:
                    self.relink(maker, pupil)
            register = self.roll.register
            others = [one for one in work if register.owner_of(one.id, one.maker) != pupil.id]
            self.history.save(*(register.filing(one.id).edited(owner=pupil.id) for one in others))

    def put_work_in_bin(self, ids: Iterable[str], about: object) -> None:
        self.change("bin_work", about, *(self.roll.register.filing(id).edited(in_bin=True) for id in ids))

    # Groups

    def name_group(self, name: str, id: str = "") -> str:
        """Rename a group, or make one. Gives its id."""
        groups = self.roll.groups
        name = " ".join(name.split())
        try:
            as_name(name)
        except GameError:
            raise GameError(t("dashboard.groups.bad_name", most=LONGEST_NAME)) from None
        if self.roll.find_group(name) not in (None, groups.get(id)):
            raise GameError(t("dashboard.groups.twice", name=name))
        if id in groups:
            self.change("rename", groups[id].name, groups[id].edited(name=name, has_default_name=False))
            return id
        if len(groups) >= MOST_GROUPS:
            raise GameError(t("dashboard.groups.too_many", most=MOST_GROUPS))
        group = Group(new_id(), name)
        self.change("new_group", name, group)
        return group.id

    def edit_group(self, id: str, **values: object) -> None:
        group = self.roll.groups[id]
        self.change("settings", group.name, group.edited(**values))

    def put_groups_in_bin(self, ids: Sequence[str]) -> None:
        groups = [self.roll.groups[id] for id in ids]
        names = in_short([group.name for group in groups])
        self.change("bin", names, *(group.edited(in_bin=True) for group in groups))


def _listings(pupil: Pupil) -> list[Listing]:
    """Each way in which she may be named: by a list, by typing, or by a Hub's login."""
    return [pupil.profile.listing, *(Listing.of(name) for name in (pupil.name, pupil.presence.device) if name)]


def groups_without(pupils: Sequence[Pupil], register: Register) -> list[Group]:
    """Their groups, to which neither a list, nor typing the name, nor a Hub login then brings them back."""
    groups = {pupil.group: register.groups[pupil.group] for pupil in pupils}
    for pupil in pupils:
        gone = dict.fromkeys([*groups[pupil.group].gone, *_listings(pupil)])
        groups[pupil.group] = groups[pupil.group].edited(gone=tuple(gone))
    return list(groups.values())


def group_with(pupils: Sequence[Pupil], group: Group) -> Group:
    """The group, which no longer keeps these pupils out."""
    back = {listing for pupil in pupils for listing in _listings(pupil)}
    return group.edited(gone=tuple(listing for listing in group.gone if listing not in back))


def _with_no_circle(alias: str, register: Register) -> list[Profile]:
    """The edit, if one is needed, that stops the pupil whom an alias stands for from pointing back at it."""
    root = register.profiles[register.root(alias)]
    return [root.edited(same_as="")] if root.id != alias and root.same_as else []


def unlinked(alias: str, register: Register) -> list[Profile]:
    profile = register.profiles[alias].edited(same_as="", in_bin=False, group=register.group_of(alias))
    return [*_with_no_circle(alias, register), profile]


def linked(alias: str, pupil: str, register: Register) -> list[Profile]:
    return [*_with_no_circle(alias, register), register.profiles[alias].edited(same_as=pupil)]
