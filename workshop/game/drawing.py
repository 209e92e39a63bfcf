"""Cards and boards as plain data for `sqp_widgets` to draw, and placements in words."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from workshop.game.cards import heads_on
from workshop.support.locales import language, t

if TYPE_CHECKING:
    from workshop.game.board import Board, Placement, Turn

Part = dict[str, Any]
Marks = Mapping[int, str]  # card -> "focus", "good", "bad" or "dim"
Picture = list[tuple[str, list[Part]]]  # captions, each above its parts


class Drawn:
    """A value that shows as a picture when a cell ends with it."""

    def picture(self) -> Picture:
        raise NotImplementedError

    def _repr_html_(self) -> str:
        from sqp_widgets.pictures.svg import html

        return html(self.picture())


@cache
def _label(card: int, _language: str) -> str:
    return t("game.card_label", card=card, heads=heads_on(card))


def card_part(card: int, marks: Marks | None = None) -> Part:
    label = _label(card, language())
    return {"kind": "card", "n": card, "heads": heads_on(card), "label": label, "mark": (marks or {}).get(card)}


def cards_part(cards: Iterable[int], marks: Marks | None = None, title: str = "") -> Part:
    items = [card_part(card, marks) for card in cards]
    label = t("game.cards_label", cards=[item["n"] for item in items])
    return {"kind": "cards", "title": title, "cards": items, "label": label}


def board_part(
    rows: Iterable[Iterable[int]], marks: Marks | None = None, notes: Mapping[str, str] | None = None
) -> Part:
    """`notes` stand at the end of their rows: a gap, or what the row costs."""
    parts: list[Part] = [
        {
            "letter": letter,
            "cards": [card_part(card, marks) for card in cards],
            "note": (notes or {}).get(letter),
            "label": t("game.row_label", row=letter, cards=cards),
        }
        for letter, cards in zip("ABCD", map(list, rows), strict=True)
    ]
    return {"kind": "board", "rows": parts, "label": " ".join(row["label"] for row in parts)}


def comparisons(board: "Board", card: int) -> dict[str, str]:
    return {row: f"{board.last(row)} {'<' if board.last(row) < card else '>'} {card}" for row in "ABCD"}


def gaps(board: "Board", card: int) -> dict[str, str]:
    """For each row the subtraction, where there is more than one to compare."""
    ends = {row: board.last(row) for row in "ABCD" if board.last(row) < card}
    subtractions = {row: f"{card} − {end} = {card - end}" for row, end in ends.items() if len(ends) > 1}
    return comparisons(board, card) | subtractions


def costs(board: "Board") -> dict[str, str]:
    return {row: t("words.heads", n=sum(map(heads_on, board[row]))) for row in "ABCD"}


def why(move: "Placement", name: str | None = None) -> str:
    """One sentence on why the card went there. With a single row to go to, it does not speak of gaps."""
    end = move.before.last(move.row)
    key: str = move.reason
    if key == "fits" and sum(row[-1] < move.card for row in move.before) == 1:
        key = "only_row"
    elif move.taken and name:
        key += "_by"
    values = {"card": move.card, "row": move.row, "end": end, "gap": move.card - end, "heads": move.heads}
    return t(f"game.why.{key}", name=name, **values)


def board_picture(board: "Board") -> Picture:
    return [("", [board_part(board)])]


def placement_picture(move: "Placement") -> Picture:
    notes = costs(move.before) if move.reason == "low_card" else gaps(move.before, move.card)
    before = board_part(move.before, dict.fromkeys(move.taken, "bad"), notes) | {"title": t("game.before")}
    after = board_part(move.board, {move.card: "focus"}) | {"title": t("game.after")}
    return [(why(move), [before, after])]


def turn_picture(turn: "Turn") -> Picture:
    if not turn:
        return [(t("game.no_turn"), [])]
    marks = {move.card: "focus" for move in turn}
    before = board_part(turn[0].before) | {"title": t("game.before")}
    after = board_part(turn[-1].board, marks) | {"title": t("game.after")}
    return [*((why(move), []) for move in turn), ("", [before, after])]
