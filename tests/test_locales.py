import fnmatch
import re
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

from tests.pressing import press, said
from tests.sentence_keys import ANY, SOURCES, uses
from workshop import Board, cli, exercise, heads, set_language
from workshop.game import junior
from workshop.game.board import Reason
from workshop.game.ending import EndingKind
from workshop.game.round import Phase
from workshop.game.variants import VARIANTS
from workshop.school.league_record import Trouble
from workshop.school.lists import doubts
from workshop.screens.leader.pages import PAGES
from workshop.screens.learn.experiment import PLANS
from workshop.strategy import bots
from workshop.support import files, locales
from workshop.support.locales import LANGUAGES, t, translated
from workshop.support.naming import Label
from workshop.teaching import code as code_exercises
from workshop.teaching.challenges import JUDGES
from workshop.teaching.five_lessons import LESSONS
from workshop.teaching.lessons import SCRIPTS
from workshop.teaching.levels import RECIPES
from workshop.teaching.mastery import State
from workshop.teaching.mistakes import MISTAKES

FOLDER = Path(locales.__file__).parent


def entries(language):
    def flatten(key, value):
        if isinstance(value, dict):
            for name, item in value.items():
                yield from flatten(f"{key}.{name}", item)
        else:
            yield key, value

    names = [path.stem for path in (FOLDER / language).glob("*.toml")]
    return dict(entry for name in names for entry in flatten(name, translated(language, name)))


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name} if isinstance(text, str) else None


def test_the_catalogues_have_the_same_keys_and_placeholders():
    first, *others = ({key: placeholders(text) for key, text in entries(one).items()} for one in LANGUAGES)
    assert all(other == first for other in others)


# What the placeholder of a computed key runs over, where reading its own module cannot tell.
VALUES = {
    ("words.topics.*", "record.skills.*", "exercises.needs.*"): RECIPES,
    ("words.topics.*", "lessons.rules.*"): SCRIPTS,
    ("code.*.title", "code.*.prompt", "code.*.hint"): code_exercises.BUILT_IN,
    ("code.*.solution", "code.*.right", "code.*.start"): code_exercises.BUILT_IN,
    ("challenges.*.prompt", "challenges.*.hint", "challenges.*.solution"): JUDGES,
    ("mistakes.*.name", "mistakes.*.ask"): MISTAKES,
    ("questions.yours.*", "questions.theirs.*", "code.code_cost.*", "game.why.*"): get_args(Reason),
    ("questions.family.*", "lessons.families.*", "lessons.family_of.*"): {heads(card) for card in range(1, 105)},
    ("rivals.*.name", "rivals.*.rule"): bots.BUILT_IN,
    ("strategy.*.question", "strategy.*.title", "strategy.*.finding", "strategy.*.axis", "strategy.*.value"): PLANS,
    ("form.variants.*",): VARIANTS,
    ("form.endings.*", "form.limits.*", "screens.ends.*", "game.counts.*"): get_args(EndingKind),
    ("form.counts.*", "junior.score.*"): junior.COUNTS,
    ("junior.animals.*",): junior.ANIMALS,
    ("game.not_now.*",): get_args(Phase),
    ("record.states.*",): get_args(State),
    ("record.for_parents.*", "record.code.*", "record.series.*"): set(get_args(State)) - {"not_started"},
    ("league.mine.*", "league.troubles.*"): set(get_args(Trouble)) - {""},
    ("desk.pages.*",): PAGES,
    ("five_lessons.*.title",): range(1, len(LESSONS) + 1),
    ("commands.about.*",): set(cli.COMMANDS) - {""},
    ("commands.flags.*",): {flag.strip("-") for flag in cli.FLAGS},
    ("names.doubt.*", "names.flags.*", "names.check.*"): doubts.KINDS,
    ("files.*",): files.CAUSES.values(),
    ("files.not_a.*",): re.findall(r'Format\(\s*"(\w+)"', "".join(path.read_text("utf-8") for path in SOURCES)),
}


def test_every_key_that_the_source_asks_for_exists_and_is_given_its_values():
    exact = [use for use in uses() if ANY not in use.key]
    sentences = entries("en")
    assert len(exact) > 1000
    assert [use for use in exact if use.key not in sentences] == []
    called = [use for use in exact if use.given is not None]
    assert [use for use in called if not {name for name, _ in placeholders(sentences[use.key])} <= use.given] == []


def test_a_computed_key_exists_for_each_of_its_values():
    sentences = entries("en")
    keys = [key.replace(ANY, str(value)) for keys, values in VALUES.items() for key in keys for value in values]
    assert [key for key in keys if key not in sentences] == []
    computed = {use.key for use in uses() if ANY in use.key}
    assert {key for keys in VALUES for key in keys} - computed == set()
    assert [key for key in computed if not fnmatch.filter(sentences, key)] == []


def test_a_language_that_lacks_a_file_or_a_sentence_falls_back_to_english(monkeypatch):
    own = {"exercises": {"yes": "Ja!"}}
    monkeypatch.setattr(
        locales, "translated", lambda code, name: own.get(name, {}) if code == "de" else translated(code, name)
    )
    monkeypatch.setattr("workshop.teaching.answers.LANGUAGES", (*LANGUAGES, "de"))
    for lang, opening in (("en", "Yes!"), ("de", "Ja!")):
        with locales.speaking(lang):
            screen = exercise("smallest_gap", board=Board(61, 27, 38, 22), card=59)
        assert said(press(screen, "give A")).startswith("61 is close")
        assert said(press(screen, "give C")).startswith(f"{opening} 59 goes after 38")


def test_each_mistake_has_its_sentences():
    assert {key.split(".")[1] for key in entries("en") if key.startswith("mistakes.")} == set(MISTAKES)


def test_french_is_written_as_french():
    set_language("fr")
    assert [t("words.heads", n=n).split()[1] for n in (0, 1, 2)] == ["tête", "tête", "têtes"]
    assert t("game.score", name="Zoé !", heads=3) == "Zoé !\xa0: 3\xa0têtes"
    sentences = [text for text in entries("fr").values() if isinstance(text, str)]
    assert [text for text in sentences if re.search(r"\w'\w|\w[!?;](\s|$)", text)] == []
    set_language("EN")
    assert t("room.waiting_for", names=["Léa M."]) == "We are waiting for Léa M."
    assert t("words.heads", n=0) == "0\xa0heads"


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "fr_FR", "LC_ALL": "en_GB"}, "en"),
        ({"LANG": "fr_FR", "SQP_LANG": "en"}, "en"),
        ({"LANG": "C", "SQP_LANG": "fr"}, "fr"),
    ],
)
def test_the_language_follows_the_environment(monkeypatch, environment, expected):
    monkeypatch.setattr(locales, "_chosen", None)
    monkeypatch.setattr("os.environ", environment)
    assert locales.language() == expected


def test_a_sentence_agrees_with_a_pair_and_with_the_leader_and_no_colon_reads_as_a_division():
    set_language("fr")
    move = Board(61, 27, 38, 22).place(2, take="B")
    told = [move.why(name).split(". ")[1][:23] for name in (Label.of(["Léa", "Hugo"]), "Tom et Jerry", "Meneur", "Léa")]
    assert told == [
        "Léa et Hugo ramassent l",
        "Tom et Jerry ramasse la",
        "Le meneur ramasse la ra",
        "Léa ramasse la rangée B",
    ]
    numbers = r"(\d|\{(card|end|played|small|big|lowest)\})"
    sentences = [text for text in entries("fr").values() if isinstance(text, str)]
    assert [text for text in sentences if re.search(rf"{numbers}\s:\s(\d|\{{\w+\}})", text)] == []
