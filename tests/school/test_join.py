"""The laws of the join: any order, any repetition, nothing lost and nothing doubled."""

from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workshop.school import report
from workshop.school.backup import backup_of, join
from workshop.school.ids import NOBODY
from workshop.school.roll import Roll
from workshop.school.work import KeptGame
from workshop.storage.backup import FORMAT
from workshop.storage.folder import BrowserFiles, FolderStore
from workshop.teaching.entries import Answer

RIGHT = Answer("", 0, "far_apart", 104, True, False, True, True, 2, "turns_sign_round", "")
WRONG = RIGHT._replace(right=False, star=False, fits="turns_sign_round")
NAMES = ["Ada", "Bob", "Cy"]


@pytest.fixture(autouse=True)
def a_clock_that_always_moves(monkeypatch):
    ticks = count()
    monkeypatch.setattr("workshop.school.ids.time", lambda: 1.8e9 + next(ticks))


def device(*backups):
    roll = Roll(FolderStore(BrowserFiles()))
    for backup in backups:
        join(roll, FORMAT.parse(backup, "backup"))
    return roll


def backup(roll):
    return FORMAT.content(backup_of(roll, list(roll.groups)), "backup")


def devices(n):
    first = device()
    for name in NAMES:
        first.add(name, "1")
    return [device(backup(first)) for _ in range(n)]


def state(roll):
    """Read again from the store, so that it is what was kept."""
    roll = Roll(roll.store)
    profiles = {id: pupil.profile for id, pupil in roll.everyone.items()}
    rows = sorted(map(str, report.rows(dict.fromkeys(roll.pupils(), ""))))
    return profiles, sorted(roll.logbook.stored(), key=lambda work: work.key), rows


def do(roll, what, a, b):
    if not (pupils := roll.pupils()):
        return
    one, other = pupils[a % len(pupils)], pupils[b % len(pupils)]
    some = sorted(one.record.stretches(), key=lambda stretch: stretch.at)[-1:]
    if what == "answer":
        one.record.add("exercise:compare", WRONG if b % 2 else RIGHT)
    elif what == "move":
        kept = one.record.games.get(id := one.id[:8]) or KeptGame(id, one.id, 0, "", 0, 0, False, [], False, {})
        one.record.keep(replace(kept, moves=kept.moves + b, over=kept.moves + b > 4, game={"by": b}))
    elif what == "range":
        roll.edit([one], up_to=(30, 60, 104)[b % 3])
    elif what in ("give", "erase_work"):
        roll.give(some, other.id if what == "give" else NOBODY)
    elif what == "merge" and one is not other:
        roll.merge(one, other)
    elif what in ("erase", "wipe"):
        getattr(roll, what)([one])


def steps(*kinds):
    number = st.integers(0, 5)
    return st.lists(st.tuples(st.sampled_from(kinds), st.integers(0, 2), number, number), max_size=25)


def play(rolls, history):
    """Gives the backups that were made on the way."""
    old = []
    for what, where, a, b in history:
        if what == "exchange":
            old.append(backup(rolls[a % 3]))
            join(rolls[where], FORMAT.parse(old[-1], ""))
        else:
            do(rolls[where], what, a, b)
    return old


EVERYTHING = ("answer", "answer", "move", "range", "give", "erase_work", "merge", "erase", "exchange")


@settings(max_examples=60)
@given(steps(*EVERYTHING), st.randoms(use_true_random=False))
def test_copies_join_to_the_same_in_any_order_any_grouping_and_any_number_of_times(history, rng):
    rolls = devices(3)
    old, last = play(rolls, history), list(map(backup, rolls))
    mixed = [*last, *last, *old]
    rng.shuffle(mixed)
    assert state(device(*mixed)) == state(device(*last)) == state(device(last[0], backup(device(*last[1:]))))


@settings(max_examples=40)
@given(steps("answer", "answer", "give", "merge", "range", "exchange"))
def test_no_answer_is_lost_or_doubled(history):
    rolls = devices(3)
    old = play(rolls, history)
    progress = [pupil.record.progress("compare") for pupil in device(*old, *map(backup, rolls), *old).pupils()]
    answers = [b % 2 == 0 for what, _, _, b in history if what == "answer"]
    assert (sum(one.right for one in progress), sum(one.tries for one in progress)) == (sum(answers), len(answers))


@settings(max_examples=30)
@given(steps(*EVERYTHING, "wipe"))
def test_a_child_who_is_erased_for_good_never_comes_back(history):
    rolls = devices(3)
    old = play(rolls, history)
    for pupil in rolls[0].pupils()[:1]:
        rolls[0].wipe([pupil])
        for joined in (device(*old, *map(backup, rolls)), device(*map(backup, rolls[::-1]), *old)):
            assert joined.everyone[pupil.id].profile.name == "" and joined.everyone[pupil.id].record.is_empty


@pytest.mark.parametrize(
    ("here", "there", "expected"),
    [
        ([RIGHT] * 6, [RIGHT] * 5, (11, 11)),
        ([RIGHT] * 102, [WRONG] * 5, (102, 107)),
    ],
)
def test_alike_answers_of_one_day_all_count(here, there, expected):
    rolls = devices(2)
    for roll, answers in zip(rolls, (here, there), strict=True):
        for answer in answers:
            roll.find("Ada", "1").record.add("exercise:compare", answer)
    for roll, other in (rolls, rolls[::-1]) * 2:
        join(roll, FORMAT.parse(backup(other), ""))
        progress = roll.find("Ada", "1").record.progress("compare")
        assert (progress.right, progress.tries) == expected


def test_what_is_computed_as_answers_come_is_what_is_computed_afresh():
    [roll] = devices(1)
    record = roll.find("Ada", "1").record
    for n in range(100):
        record.progress("compare")
        record.add("exercise:compare", WRONG if n % 3 else RIGHT)
    fresh = Roll(roll.store).find("Ada", "1").record.progress("compare")
    for name in ("stars", "level", "again", "right", "tries", "standing", "recent"):
        assert getattr(record.progress("compare"), name) == getattr(fresh, name)
    assert max(len(stretch.entries) for stretch in record.stretches()) == 40
