"""A child's work as earlier releases stored it: summaries, which become stretches with the same ids on every device."""

from collections import Counter
from dataclasses import replace
from datetime import datetime
from typing import Any

from workshop.game import saved
from workshop.school.ids import id_from
from workshop.school.profile import Profile
from workshop.school.store import as_json
from workshop.school.work import StoredGame, Stretch
from workshop.storage.games import stored_game
from workshop.support.records import decode
from workshop.teaching.entries import Answer, CodeTry, Entry, Opening
from workshop.teaching.levels import RANGES, RECIPES

DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
RANDOM_SEEDS = 2**32  # and above; a smaller one was typed, perhaps for many games


def _answer(kind: str, old: Any, id: str, order: int) -> Answer:
    """It did not say which wrong rules its question showed, so its recipe's are taken."""
    traps = next((recipe.traps for recipe in RECIPES[kind] if recipe.name == old["recipe"]), ())
    if old["right"]:
        fits = []
    elif kind == "compare":
        fits = [old["mistake"], "turns_sign_round"]
    else:
        fits = [old["mistake"]]
    return Answer(
        id,
        at=int(datetime.fromisoformat(old["day"]).timestamp()) * 1000 + order,
        recipe=old["recipe"],
        up_to=old["up_to"],
        first=old["first"],
        hinted=old["hinted"],
        right=old["right"],
        star=False,
        options=2 if kind == "compare" else 4,
        shows=_as_words([*traps, *fits]),
        fits=_as_words(fits),
    )


def _as_words(mistakes: list[str]) -> str:
    return " ".join(dict.fromkeys(mistake for mistake in mistakes if mistake))


def progress(owner: str, kind: str, old: Any) -> Stretch:
    """Versions 1 and 2. Answers had no id: alike ones are numbered, so that two copies of one record double nothing."""
    entries: list[Entry] = []
    times_seen: Counter[str] = Counter()
    for order, answer in enumerate(old.get("answers", [])):
        content = id_from(*sorted(answer.items()))[:8]
        times_seen[content] += 1
        entries.append(_answer(kind, answer, f"{content}{times_seen[content]}", order))
    summary = (old["level"], old.get("up_to", 0), old.get("right", 0), old.get("tries", 0))
    stars = "".join(map(str, decode(list[int], old["stars"])))
    again = " ".join(old["again"])
    if len(stars) != 3 or max(stars) > "3" or kind not in RECIPES:
        raise ValueError(stars)
    at = max((entry.at for entry in entries), default=0) + 1
    entries.append(Opening(id_from(summary, stars, again), at, *summary, stars, again, as_json(old["mistakes"])))
    return Stretch(id_from(owner, kind), owner, f"exercise:{kind}", sorted(entries, key=lambda entry: entry.at))


def code_stretch(owner: str, key: str, old: Any) -> Stretch:
    last = CodeTry("0", old["tries"], old["solved"], old["source"], old["tries"])
    return Stretch(id_from(owner, key), owner, f"code:{key}", [last])


def game(owner: str, shelf: str, name: str, old: Any, at: float) -> StoredGame:
    """Its file took a new name each time that it was resumed, so it is known by its seed."""
    record: saved.Record = decode(saved.Record, old)  # type: ignore[arg-type]
    id = id_from(owner, record.kind, record.seed, "" if record.seed >= RANDOM_SEEDS else name)
    return stored_game(id, owner, shelf, record, [], int(at * 1000), put_away=name.endswith(".away.json"))


def with_choices(profile: Profile) -> Profile:
    """What the teacher had set wins over the default of another copy, and loses to any later choice."""
    return replace(profile, changed={"up_to": int(profile.up_to != RANGES[-1]), "aloud": int(profile.aloud)})
