"""A class of 26 after three months of simulated work: the same every time."""

from datetime import datetime, timedelta
from random import Random

from benchmarks.pupils import choices
from workshop.school.ids import new_id
from workshop.school.work import Stretch
from workshop.teaching.activity import Activity
from workshop.teaching.entries import PaperScore
from workshop.teaching.levels import RECIPES
from workshop.teaching.progress import Progress

NAMES = """Adam, Aïcha, Anne-Sophie, Camille, Chloé, Eden, Elias, Gabriel, Hugo, Inès, Jade, Jean-Luc, Léa M., Léa R., \
Lina, Louise, Maël, Maximilienne, Mohamed, Noé, Nour, Sacha, Timéo, Tom, Yanis, Zoé"""
SMALL_NUMBERS = {"Timéo": 30, "Nour": 60}
WRONG_RULES = {
    "smallest_gap": ("nearest_number", ["Chloé", "Hugo", "Maël", "Sacha"]),
    "difference": ("smaller_from_larger", ["Jade", "Hugo", "Yanis"]),
}
GUESSES = ("Timéo", "compare")
WEEKS = 12


def morning(weeks_ago):
    """In milliseconds."""
    return int((datetime.now().replace(hour=10, minute=0) - timedelta(weeks=weeks_ago, days=1)).timestamp() * 1000)


def save(pupil, topic, entries, at, homework=""):
    dated = [entry._replace(id=str(n), at=at + n * 20_000) for n, entry in enumerate(entries)]
    pupil.record.save(Stretch(new_id(), pupil.id, topic, dated, homework=homework))


def practise(pupil, progress, skill, rng, questions):
    """Right with the probability `skill`, unless the child has a wrong rule or guesses."""
    rule, followers = WRONG_RULES.get(progress.kind, ("", []))
    recipe = None
    for _ in range(questions):
        recipe = progress.next_recipe(recipe, rng, pupil.profile.up_to)
        offered = choices(recipe, pupil.profile.up_to, rng.randrange(2))
        if pupil.name in followers:
            answer = rng.choice(offered.by_rule.get(rule, [offered.right]))
        elif (pupil.name, progress.kind) == GUESSES:
            answer = rng.choice(offered.every)
        else:
            answer = offered.right if rng.random() < skill else rng.choice(offered.every[1:])
        progress.note(answer)
        yield answer


def work_for_a_term(school, skills=8):
    """On the first so many skills, one more each week. Each comes back as homework, which some forget, and in class."""
    rng = Random(3)
    for name in NAMES.split(", "):
        pupil = school.roll.add(name, school.current.id)
        if name in SMALL_NUMBERS:
            school.office.edit([pupil], up_to=SMALL_NUMBERS[name], aloud=True)
        ease = rng.uniform(0.25, 0.8)
        save(pupil, "paper:test:before", [PaperScore("", 0, round(ease * 6))], morning(WEEKS))
        for week, kind in enumerate(list(RECIPES)[:skills]):
            progress, topic, weeks_ago = Progress(kind), f"exercise:{kind}", max(2, WEEKS - 1 - week)
            if week >= 6 and rng.random() < 0.3:
                continue
            save(pupil, topic, practise(pupil, progress, ease, rng, 10), morning(weeks_ago))
            if week % 2 == 0 and rng.random() < 0.85:
                homework = Activity("exercise", kind).as_homework(104)
                save(pupil, topic, practise(pupil, progress, 0.85, rng, 10), morning(weeks_ago - 1), str(homework))
            save(pupil, topic, practise(pupil, progress, 0.96, rng, rng.randint(8, 16)), morning(weeks_ago - 2))
    return school
