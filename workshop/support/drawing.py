"""Cards, boards and stables as parts to draw, each with its words for a screen reader."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from sqp_widgets import parts
from workshop.support.locales import LANGUAGES, catalogue, language, t

Highlights = Mapping[int, str]  # by card
Notes = Mapping[str, str]  # by row
Picture = Sequence[tuple[str, Sequence[parts.Part]]]  # captions, each above its parts


class Drawn:
    """A value that shows as a picture when a cell ends with it."""

    def picture(self) -> Picture:
        raise NotImplementedError

    def _repr_html_(self) -> str:
        from sqp_widgets.pictures.svg import html

        return html(self.picture())


@cache
def _label(card: int, heads: int, _language: str) -> str:
    return t("game.card_label", card=card, heads=heads)


@lru_cache
def colour_of(name: str) -> int | None:
    """For a player called Blue, Red..., in any language."""
    for each_language in LANGUAGES:
        colours = catalogue(each_language, "words")["players"].casefold().split(", ")
        if name.casefold() in colours:
            return int(colours.index(name.casefold()))
    return None


@dataclass(frozen=True)
class Painter:
    heads_on: Callable[[int], int]

    def card(self, card: int, highlights: Highlights | None = None) -> parts.Card:
        heads = self.heads_on(card)
        return parts.Card(
            card, heads, label=_label(card, heads, language()), highlight=highlights.get(card) if highlights else None
        )

    def cards(
        self, cards: Sequence[int], highlights: Highlights | None = None, title: str = "", look: str = ""
    ) -> parts.Cards:
        label = t("game.cards_label", cards=cards)
        return parts.Cards(
            [self.card(card, highlights) for card in cards], title, look, label=label, colour=colour_of(title)
        )

    def grid(self, cards: Sequence[int], highlights: Highlights | None = None) -> parts.Grid:
        return parts.Grid([self.card(card, highlights) for card in cards], t("game.cards_label", cards=cards))

    def board(
        self,
        rows: Iterable[Sequence[int]],
        highlights: Highlights | None = None,
        notes: Notes | None = None,
        focus: Collection[str] = (),
        title: str = "",
    ) -> parts.Rows:
        drawn = [
            parts.Row(
                letter,
                [self.card(card, highlights) for card in cards],
                (notes or {}).get(letter),
                label=t("game.row_label", row=letter, cards=cards),
                highlight="focus" if letter in focus else None,
            )
            for letter, cards in zip("ABCD", rows, strict=True)
        ]
        return parts.Rows(drawn, " ".join(str(row.label) for row in drawn), title)


def _named(animals: Iterable[str]) -> list[str]:
    return [t(f"junior.animals.{animal}") for animal in animals]


def stables(rows: Mapping[str, Collection[str]], species: Sequence[str]) -> parts.Stables:
    drawn = [
        parts.Stable(
            letter,
            [parts.Animal(animal, animal in animals) for animal in species],
            label=t("junior.stable", row=letter, animals=_named(animal for animal in species if animal in animals)),
        )
        for letter, animals in rows.items()
    ]
    return parts.Stables(drawn, " ".join(str(row.label) for row in drawn))


def animal_card(animals: Sequence[str], seat: int | None = None) -> parts.AnimalCard:
    label = t("junior.drawn", animals=_named(animals))
    return parts.AnimalCard([parts.Animal(animal, True) for animal in animals], seat, label=label)
