import re
from pathlib import Path
from string import Formatter

import pytest

from tests.pressing import press, said
from workshop import Board, exercise, set_language
from workshop.support import locales
from workshop.support.locales import LANGUAGES, t, translated
from workshop.support.naming import Label
from workshop.teaching.mistakes import CODES

FOLDER = Path(locales.__file__).parent


def entries(code):
    def flatten(key, value):
        if isinstance(value, dict):
            for name, item in value.items():
                yield from flatten(f"{key}.{name}", item)
        else:
            yield key, value

    return {k: v for path in (FOLDER / code).glob("*.toml") for k, v in flatten(path.stem, translated(code, path.stem))}


def test_the_catalogues_have_the_same_keys_and_placeholders():
    def placeholders(text):
        return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name} if isinstance(text, str) else None

    first, *others = ({key: placeholders(text) for key, text in entries(code).items()} for code in LANGUAGES)
    assert all(other == first for other in others)


def test_every_key_in_the_source_exists():
    sources = [path.read_text(encoding="utf-8") for path in FOLDER.parents[1].rglob("*.py")]
    files = "|".join(path.stem for path in (FOLDER / "en").glob("*.toml"))
    used = {key for source in sources for key in re.findall(rf'(?<!f)"((?:{files})\.[\w.]+)"', source)}
    assert len(used) > 100
    assert {key for key in used if not key.endswith((".json", ".csv", ".db", ".pdf"))} <= set(entries("en"))


def test_a_language_that_lacks_a_file_or_a_sentence_falls_back_to_english(monkeypatch):
    own = {"exercises": {"yes": "Ja!"}}
    monkeypatch.setattr(
        locales, "translated", lambda code, name: own.get(name, {}) if code == "de" else translated(code, name)
    )
    monkeypatch.setattr("workshop.teaching.answers.LANGUAGES", (*LANGUAGES, "de"))
    for code, opening in (("en", "Yes!"), ("de", "Ja!")):
        with locales.speaking(code):
            screen = exercise("smallest_gap", board=Board(61, 27, 38, 22), card=59)
        assert said(press(screen, "give A")).startswith("61 is close")
        assert said(press(screen, "give C")).startswith(f"{opening} 59 goes after 38")


def test_each_mistake_has_its_sentences():
    assert {key.split(".")[1] for key in entries("en") if key.startswith("mistakes.")} == set(CODES)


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
