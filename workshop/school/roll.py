"""Who is in which group. A change is one write, so it is stored whole or not at all."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count

from workshop.school.ids import FIRST_GROUP, GUEST, NOBODY, id_from, new_id
from workshop.school.lists.matching import MOST_PUPILS, Listing
from workshop.school.logbook import Logbook, changes
from workshop.school.pupil import Group, Profile, Pupil
from workshop.school.record import Record
from workshop.school.store import Records, Store, as_json
from workshop.school.work import Stretch, Work
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.support.names import LONGEST_NAME, as_name, name_key, plain_words, unique_name
from workshop.support.watched import Watched

MOST_GROUPS = 100
FOLLOW_A_MERGE = ("up_to", "aloud", "note")


def words_of(name: str) -> list[str]:
    return plain_words(name) or name_key(name).split()


def by_name(pupils: Iterable[Pupil]) -> list[Pupil]:
    return sorted(pupils, key=lambda pupil: words_of(pupil.name))


def alike(name: str, pupils: Iterable[Pupil]) -> list[Pupil]:
    """Those whom a typed name may mean, whatever its accents: `Lea M` is Léa M. alone, and `Léa` is any Léa."""
    typed, named = words_of(name), {pupil: words_of(pupil.name) for pupil in pupils}
    longer = [pupil for pupil, words in named.items() if words[: len(typed)] == typed]
    return by_name(longer or [pupil for pupil, words in named.items() if words[:1] == typed[:1]])


class Roll(Watched):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store, self.logbook = store, Logbook(store)
        self.everyone: dict[str, Pupil] = {}  # by id, with those who were erased or merged
        self.all_groups: dict[str, Group] = {}
        self.guest = self._take(Profile(GUEST))
        self.reload()

    def reload(self) -> None:
        """Another window or kernel may share the store."""
        self.store.read("group:", Group, lambda _, group: self.all_groups.update({group.id: group}))
        self.store.read("pupil:", Profile, lambda _, profile: self._take(profile))
        self.store.damaged.update(self.store.keys("damaged:"))
        self.logbook.forget()
        self._index()
        self.announce()

    def _take(self, profile: Profile) -> Pupil:
        if profile.id not in self.everyone:
            self.everyone[profile.id] = Pupil(profile, self.logbook.record(profile.id))
        self.everyone[profile.id].profile = profile
        return self.everyone[profile.id]

    def _index(self) -> None:
        self.groups = {id: group for id, group in self.all_groups.items() if not group.wiped}
        if not self.groups:
            id = id_from(*sorted(self.all_groups)) if self.all_groups else FIRST_GROUP
            self.groups[id] = self.all_groups[id] = Group(id, t("dashboard.groups.numbered", n=1))
        self.members: dict[str, dict[str, Pupil]] = {id: {} for id in self.groups}  # by `name_key`
        aliases: dict[Pupil, list[str]] = {pupil: [] for pupil in self.everyone.values()}
        for pupil in self.everyone.values():
            profile, root = pupil.profile, self.root(pupil.id)
            self.logbook.records[pupil.id] = root.record
            aliases[root] += [pupil.id] * (root is not pupil)
            pupil.name = profile.name
            pupil.group = profile.group if profile.group in self.groups else next(iter(self.groups))
            if root is pupil and not (profile.erased or profile.wiped or pupil is self.guest):
                named = self.members[pupil.group]
                pupil.name = unique_name(pupil.name, named) if name_key(pupil.name) in named else pupil.name
                named[name_key(pupil.name)] = pupil
        for pupil, others in aliases.items():
            if pupil.record.merged != others:
                pupil.record.merged = others
                pupil.record.forget()

    def root(self, id: str) -> Pupil:
        """The pupil whom an id stands for. Two devices may each have merged the other's name into their own."""
        chain = [id]
        while (further := self.everyone[chain[-1]].profile.same_as) in self.everyone:
            if further in chain:
                return self.everyone[min(chain[chain.index(further) :])]
            chain.append(further)
        return self.everyone[chain[-1]]

    def keep(self, *changed: Group | Profile, more: Records | None = None, erasing: bool = False) -> None:
        records = {f"{'group' if isinstance(one, Group) else 'pupil'}:{one.id}": one for one in changed}
        if erasing:
            self.store.erase({**records, **(more or {})})
        for one in changed:
            self.all_groups.update({one.id: one}) if isinstance(one, Group) else self._take(one)
        if more:
            self.logbook.forget()
        self._index()
        if not erasing:
            self.store.write({**records, **(more or {})}, announce=False)  # the school must hear of it first
        self.announce()
        self.store.announce()

    def record(self, owner: str) -> Record:
        return self.logbook.record(owner)

    def receive(self, stretch: Stretch) -> None:
        self.logbook.receive(stretch)

    # Who is there

    def pupils(self, *groups: str) -> list[Pupil]:
        """Of these groups, or of all."""
        return [pupil for group in groups or self.groups for pupil in self.members.get(group, {}).values()]

    def has(self, pupil: Pupil) -> bool:
        return pupil is self.guest or self.find(pupil.name, pupil.group) is pupil

    def find(self, name: str, group: str) -> Pupil | None:
        return self.members.get(group, {}).get(name_key(name))

    def erased(self, *groups: str) -> list[Pupil]:
        found = (pupil for pupil in self.everyone.values() if pupil.profile.erased and pupil.group in groups)
        return by_name(pupil for pupil in found if self.root(pupil.id) is pupil)

    def labels(self, pupils: Iterable[Pupil]) -> dict[Pupil, str]:
        """In the order of their names, each with its group if another has the same."""
        pupils = by_name(pupils)
        uses = Counter(name_key(pupil.name) for pupil in pupils)
        return {p: f"{p} ({self.groups[p.group].name})" if uses[name_key(p.name)] > 1 else str(p) for p in pupils}

    # Pupils

    def check_space(self, group: str, newcomers: int = 1) -> None:
        if len(self.members[group]) + newcomers > MOST_PUPILS:
            raise GameError(t("room.too_many", most=MOST_PUPILS))

    def check_free(self, name: str, group: str, pupil: Pupil | None = None) -> None:
        if self.find(as_name(name), group) not in (None, pupil):
            raise GameError(t("dashboard.name_twice", name=name, group=self.groups[group].name))

    def add(self, name: str, group: str, typed: bool = False) -> Pupil:
        """It is not announced: the names on the other tablets stay still under a finger."""
        self.check_space(group)
        name = unique_name(as_name(name), self.members[group])
        pupil = self._take(Profile(new_id(), name, group=group, listing=Listing.of(name), typed=typed))
        self.members[group][name_key(name)] = pupil
        self.store.write({f"pupil:{pupil.id}": pupil.profile, f"group:{group}": self.groups[group]})
        return pupil

    def edit(self, pupils: Iterable[Pupil], **values: object) -> None:
        self.keep(*(pupil.profile.edited(**values) for pupil in pupils))

    def rename(self, pupil: Pupil, name: str) -> None:
        self.check_free(name, pupil.group, pupil)
        self.edit([pupil], name=name)

    def _without(self, pupils: Sequence[Pupil]) -> list[Group]:
        """Neither a list, nor typing the name, nor a Hub login brings them back to their group."""
        groups = {pupil.group: self.groups[pupil.group] for pupil in pupils}
        for pupil in pupils:
            names = [Listing.of(name) for name in (pupil.name, pupil.device) if name]
            gone = dict.fromkeys([*groups[pupil.group].gone, pupil.profile.listing, *names])
            groups[pupil.group] = groups[pupil.group].edited(gone=tuple(gone))
        return list(groups.values())

    def _with(self, pupils: Sequence[Pupil], group: str) -> Group:
        back = {one for p in pupils for one in (p.profile.listing, Listing.of(p.name), Listing.of(p.device or ""))}
        return self.groups[group].edited(gone=tuple(one for one in self.groups[group].gone if one not in back))

    def check_move(self, pupils: Sequence[Pupil], group: str) -> None:
        self.check_space(group, len(pupils))
        for pupil in pupils:
            self.check_free(pupil.name, group, pupil)

    def move(self, pupils: Sequence[Pupil], group: str) -> None:
        """All of them, or none."""
        self.check_move(pupils, group)
        self.keep(*self._without(pupils), self._with(pupils, group), *(p.profile.edited(group=group) for p in pupils))

    def erase(self, pupils: Sequence[Pupil]) -> None:
        self.keep(*self._without(pupils), *(pupil.profile.edited(erased=True) for pupil in pupils))

    def bring_back(self, pupil: Pupil) -> None:
        self.keep(self._with([pupil], pupil.group), pupil.profile.edited(erased=False))

    def wipe(self, pupils: Sequence[Pupil], group: Group | None = None, more: Records | None = None) -> None:
        """For good, with the leader's games and whatever else `group` is to lose. Refused whole if the disk fails."""
        ids = [id for pupil in pupils for id in (pupil.id, *pupil.record.merged)]
        owners = {*ids, *([group.id] if group else [])}
        work: list[Work] = [one for owner in owners for one in self.logbook.stored(owner)]
        for pupil in filter(lambda pupil: pupil.name, pupils):  # the leader's games and forms hold names too
            games = self.logbook.record(pupil.group).games.values()
            work += [game for game in games if f'"name":{as_json(pupil.name)}' in as_json(game.game)]
        notes = [key for owner in owners | {p.group for p in pupils} for key in self.store.keys(f"note:{owner}:")]
        gone = dict.fromkeys([*notes, *(f"presence:{id}" for id in ids)]) | changes(
            work, [w.given_to(NOBODY) for w in work]
        )
        profiles = [Profile(id, wiped=True) for id in ids if id != GUEST]
        self.keep(*profiles, *filter(None, [group]), more={**gone, **(more or {})}, erasing=True)

    def merge(self, other: Pupil, pupil: Pupil) -> None:
        self.keep(*merged(other.profile, pupil.profile))

    def give(self, work: Sequence[Work], owner: str) -> None:
        self.keep(more=changes(work, (one.given_to(owner) for one in work)), erasing=owner == NOBODY)

    # Groups

    def find_group(self, name: str) -> Group | None:
        return next((group for group in self.groups.values() if name_key(group.name) == name_key(name)), None)

    def free_group_name(self, wanted: str = "") -> str:
        if wanted:
            return unique_name(wanted[:LONGEST_NAME], [group.name for group in self.groups.values()])
        return next(name for n in count(1) if not self.find_group(name := t("dashboard.groups.numbered", n=n)))

    def name_group(self, name: str, id: str = "") -> str:
        """Rename a group, or make one. Gives its id."""
        name, id = " ".join(name.split()), id or new_id()
        try:
            as_name(name)
        except GameError:
            raise GameError(t("dashboard.groups.bad_name", most=LONGEST_NAME)) from None
        if self.find_group(name) not in (None, self.groups.get(id)):
            raise GameError(t("dashboard.groups.twice", name=name))
        if id not in self.groups and len(self.groups) >= MOST_GROUPS:
            raise GameError(t("dashboard.groups.too_many", most=MOST_GROUPS))
        self.keep(*self.groups.values(), self.groups.get(id, Group(id, name)).edited(name=name))
        return id

    @property
    def is_blank(self) -> bool:
        """There is only the group that a new store starts with."""
        [first, *others] = self.groups.values()
        return not (others or self.members[first.id] or "name" in first.changed)


def merged(other: Profile, profile: Profile) -> tuple[Profile, Profile]:
    later = [name for name in FOLLOW_A_MERGE if other.changed.get(name, 0) > profile.changed.get(name, 0)]
    return other.edited(same_as=profile.id), profile.edited(**{name: getattr(other, name) for name in later})
