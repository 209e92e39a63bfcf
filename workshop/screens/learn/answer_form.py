"""The controls with which each form of question is answered, in an exercise or by the whole class."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.cards import DECK, draw
from workshop.screens import controls
from workshop.screens.narrator import seats_part
from workshop.screens.screen import Fields
from workshop.support.drawing import Marks, Notes
from workshop.support.errors import Typed
from workshop.support.locales import t
from workshop.teaching.answers import NONE
from workshop.teaching.feedback import Feedback
from workshop.teaching.question import Question
from workshop.teaching.questions import OnBoard, WhichRow, WhoTakes


@dataclass
class Layout:
    main: Sequence[Part]
    button: Part
    side: Sequence[Part] = ()
    foot: Sequence[Part] = ()


def equation(question: Question, answer: object = "?", keys: Sequence[Part] = ()) -> Part:
    """17 < 71, or 42 − 38 = 4, with cards. `keys` stand in for the answer."""
    found = parts.Group(keys, "column") if keys else parts.Text(str(answer))
    if question.form == "compare":
        return parts.Group([draw.card(question.cards[0]), found, draw.card(question.cards[1])], "felt equation")
    small, big = map(draw.card, sorted(question.cards))
    return parts.Group([big, parts.Text("−"), small, parts.Text("="), found], "felt equation")


class AnswerForm:
    def __init__(self, question: Question, give: Callable[[object], None], typed: Callable[[], Fields]) -> None:
        self.question, self.give, self.typed = question, give, typed
        self.picked: list[int | str] = []  # cards in order, or rows

    def toggle(self, item: int | str) -> None:
        self.picked = [p for p in self.picked if p != item] if item in self.picked else [*self.picked, item]

    def submit(self) -> None:
        self.give(self.picked if self.question.form in ("order", "rows") else Typed(self.typed().get("answer", "")))

    def scene(
        self,
        remark: Feedback | None = None,
        notes: Notes | None = None,
        help: Sequence[Part] = (),
        drawing: Part | None = None,
    ) -> Scene:
        """With a `remark` on the last answer, the question moves under the table; or aside, if a `drawing` is there."""
        question = self.question
        marks = dict.fromkeys(() if remark is None else remark.cards, "focus")
        if isinstance(question, OnBoard) and not isinstance(question, WhoTakes):
            marks[question.card] = "focus"
        laid: Layout = getattr(self, f"lay_out_{question.form}")(marks, notes)
        buttons = [*help, laid.button]
        if remark is None:
            return Scene(question.prompt(), laid.main, laid.side, laid.foot, buttons)
        prompt = parts.Text(question.prompt(), "aside")
        side, foot = laid.side or [prompt] * bool(drawing), [*laid.foot, drawing or prompt]
        return Scene(remark.text, laid.main, side, foot, buttons, "oops" if remark.tried else "plain")

    def board(self, marks: Marks, notes: Notes | None) -> parts.Board:
        return draw.board(self.question.table() or (), marks, notes)

    def check_button(self, ready: bool = True) -> Part:
        return controls.primary(t("exercises.check"), self.submit if ready else None, "check")

    def none_button(self, key: str) -> Part:
        return parts.Button(t(key), do=partial(self.give, NONE), confirm=t("exercises.check"))

    def keypad(self, label: str = "exercises.heads") -> list[Part]:
        """It stands in for the tablet's own, which would cover the cards."""
        answer = parts.Field("answer", t(label), look="answer", do=self.submit, longest=3, numeric="none")
        return [answer, parts.Keypad(t("exercises.erase"))]

    def lay_out_compare(self, _marks: Marks, _notes: Notes | None) -> Layout:
        left, right = self.question.cards
        signs = [
            parts.Button(sign, look="sign-key", do=partial(self.give, sign), confirm=f"{left} {sign} {right}")
            for sign in "<>"
        ]
        return Layout([equation(self.question, keys=signs)], controls.confirm_button(t("exercises.tap_a_sign")))

    def lay_out_difference(self, _marks: Marks, _notes: Notes | None) -> Layout:
        return Layout([equation(self.question)], self.check_button(), self.keypad("exercises.gap"))

    def lay_out_safe(self, marks: Marks, notes: Notes | None) -> Layout:
        hand = controls.offer_cards(self.question.lines(marks)[0], self.give, "exercises.this_card")
        return Layout([self.board(marks, notes)], controls.confirm_button(t("screens.tap_a_card")), foot=[hand])

    def lay_out_order(self, marks: Marks, _notes: Notes | None) -> Layout:
        [line] = self.question.lines(marks)
        cards: dict[int | str, parts.Card] = {card.n: card for card in controls.offer_cards(line, self.toggle).cards}
        waiting = [card for card in line.cards if card.n not in self.picked]
        lines = [
            parts.Cards(waiting, look="big", empty=len(self.picked)),
            parts.Cards([cards[n] for n in self.picked], t("exercises.in_order"), "big", empty=len(waiting)),
        ]
        return Layout([parts.Group(lines, "felt")], self.check_button(not waiting))

    def lay_out_rows(self, marks: Marks, notes: Notes | None) -> Layout:
        board = controls.offer_rows(self.board(marks, notes), self.toggle)
        for row in board.rows:
            row.on = row.letter in self.picked
        return Layout([board], self.check_button(), foot=self.question.lines(marks))

    def lay_out_row(self, marks: Marks, notes: Notes | None, confirm: str = "exercises.place_in") -> Layout:
        may_be_low = isinstance(self.question, WhichRow) and self.question.may_be_low
        return Layout(
            [controls.offer_rows(self.board(marks, notes), self.give, confirm)],
            controls.confirm_button(t("screens.tap_a_row")),
            [self.none_button("exercises.no_row")] if may_be_low else [],
            self.question.lines(marks),
        )

    def lay_out_take(self, marks: Marks, notes: Notes | None) -> Layout:
        return self.lay_out_row(marks, notes, "screens.take_row")

    def lay_out_after(self, marks: Marks, notes: Notes | None) -> Layout:
        assert isinstance(self.question, OnBoard)
        board, [line], others = self.board(marks, notes), self.question.lines(marks), set(DECK) - {self.question.card}
        for row in board.rows:
            controls.offer_cards(row, self.give, "exercises.after_card", others)
        controls.offer_cards(line, self.give, "exercises.after_card", others)
        return Layout([board], controls.confirm_button(t("screens.tap_a_card")), foot=[line])

    def lay_out_taken(self, marks: Marks, notes: Notes | None) -> Layout:
        return Layout([self.board(marks, notes)], self.check_button(), self.keypad(), self.question.lines(marks))

    def lay_out_count(self, marks: Marks, _notes: Notes | None) -> Layout:
        [line] = self.question.lines(marks)
        items = [replace(line, look="big"), *([controls.families()] if len(line.cards) == 1 else [])]
        return Layout([parts.Group(items, "felt")], self.check_button(), self.keypad())

    def lay_out_who(self, marks: Marks, notes: Notes | None) -> Layout:
        assert isinstance(self.question, WhoTakes)
        seats = seats_part(self.question.players, marks=marks)
        for seat in seats.seats:
            seat.do, seat.confirm = partial(self.give, seat.name), t("exercises.check")
        confirm = controls.confirm_button(t("exercises.tap_a_player"))
        return Layout([self.board(marks, notes)], confirm, [seats, self.none_button("exercises.nobody")])

    def lay_out_winner(self, marks: Marks, _notes: Notes | None) -> Layout:
        piles = self.question.lines(marks)
        for pile in piles:
            pile.look, pile.do, pile.confirm = "pile", partial(self.give, pile.title), t("exercises.check")
        return Layout([parts.Group(piles, "felt")], controls.confirm_button(t("exercises.tap_a_player")))
