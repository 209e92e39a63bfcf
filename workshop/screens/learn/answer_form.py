"""The ways to answer a question, in an exercise or with the whole class. The question itself says how it looks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part, Pressable
from sqp_widgets.pictures.emblems import emblem
from sqp_widgets.scene import Scene
from workshop.screens import controls
from workshop.screens.narrator import TurnNarrator
from workshop.screens.screen import Fields
from workshop.support.drawing import Marks, Notes
from workshop.support.errors import Typed
from workshop.support.locales import t
from workshop.teaching.feedback import Feedback
from workshop.teaching.kinds.worded import LONGEST_ANSWER
from workshop.teaching.question import Question, Replay


def named(items: Iterable[object]) -> Iterator[tuple[object, Pressable]]:
    """Each card, row, seat and pile among these parts, by its number, letter or name."""
    for item in items:
        match item:
            case parts.Card(n=name) | parts.PlayerSeat(name=name):
                yield name, item
            case parts.Row(letter=name) | parts.Cards(title=name):
                yield name, item
                yield from named(item.cards)
            case parts.Group(items=inner) | parts.Rows(rows=inner) | parts.Seats(seats=inner):
                yield from named(inner)


def reminders(rules: Sequence[str]) -> list[Part]:
    drawn = [parts.Group([parts.Image(emblem(r), ""), parts.Text(t(f"lessons.rules.{r}"))], "reminder") for r in rules]
    return [parts.Group(drawn, "reminders")] if drawn else []


class AnswerForm:
    def __init__(self, question: Question, give: Callable[[object], None], typed: Callable[[], Fields]) -> None:
        self.question, self.give, self.typed = question, give, typed
        self.picked: list[object] = []  # for an answer of several taps
        self.is_typed = question.answered_by in ("number", "text")

    def toggle(self, item: object) -> None:
        self.picked = [p for p in self.picked if p != item] if item in self.picked else [*self.picked, item]

    def submit(self) -> None:
        self.give(Typed(self.typed().get("answer", "")) if self.is_typed else self.picked)

    def retry(self) -> None:
        """After a wrong answer."""
        self.picked = []

    def scene(
        self,
        remark: Feedback | None = None,
        notes: Notes | None = None,
        help: Sequence[Part] = (),
        drawing: Part | None = None,
    ) -> Scene:
        """With a `remark` on the last answer, the question moves under the table; or aside, if a `drawing` is there."""
        marks = dict.fromkeys([*self.question.focus(), *(() if remark is None else remark.cards)], "focus")
        scene = self.asking(marks, notes)
        scene = replace(scene, buttons=[*help, *scene.buttons])
        rules = reminders(self.question.rules)
        if remark is None:
            return replace(scene, side=[*scene.side, *rules])
        prompt = parts.Text(scene.say, "aside")
        side, foot = [*(scene.side or [prompt] * bool(drawing)), *rules], [*scene.foot, drawing or prompt]
        return replace(scene, say=remark.text, side=side, foot=foot, tone="oops" if remark.tried else "plain")

    def asking(self, marks: Marks, notes: Notes | None) -> Scene:
        question = self.question
        keys = {answer: parts.Button(text) for answer, text in question.keys().items()}
        view = question.view(marks, notes, keys)
        shown = dict(named([*view.main, *view.side, *view.foot]))
        offered = {answer: shown[answer] for answer in question.targets()} | keys
        scene: Scene = getattr(self, f"by_{question.answered_by}")(view, offered)
        return scene

    def outcome(self, answer: object) -> list[Scene]:
        """The scenes that show why the answer is right."""
        if not isinstance(shown := self.question.explain(answer), Replay):
            return shown
        narrator, turn = TurnNarrator(*shown), shown.turn
        stop = next((index for index, move in enumerate(turn) if move.taken and shown.players), len(turn))
        steps = [scene for index in range(stop) for scene in narrator.placing(index)]
        if stop < len(turn):
            steps.append(narrator.before(stop, t("exercises.must_take", name=answer, card=turn[stop].card)))
        return steps

    def with_check(self, view: Scene) -> Scene:
        ready = self.is_typed or self.question.read(self.picked) is not None
        return replace(view, buttons=[controls.primary(t("exercises.check"), self.submit if ready else None, "check")])

    def hand(self, view: Scene) -> parts.Cards:
        [hand] = view.foot
        assert isinstance(hand, parts.Cards)
        return controls.offer_cards(hand, self.toggle)

    def by_tap(self, view: Scene, offered: dict[object, Pressable]) -> Scene:
        for answer, part in offered.items():
            part.do, part.confirm = partial(self.give, answer), self.question.confirm(answer)
        return replace(view, buttons=[controls.confirm_button(self.question.say("tap"))])

    def by_several(self, view: Scene, offered: dict[object, Pressable]) -> Scene:
        for item, part in offered.items():
            part.do, part.on = partial(self.toggle, item), item in self.picked
        return self.with_check(view)

    def by_order(self, view: Scene, _offered: object) -> Scene:
        """Cards move from one line to the other."""
        line = self.hand(view)
        cards: dict[object, parts.Card] = {card.n: card for card in line.cards}
        waiting = [card for card in line.cards if card.n not in self.picked]
        lines = [
            parts.Cards(waiting, look="big", empty=len(self.picked)),
            parts.Cards([cards[n] for n in self.picked], t("exercises.in_order"), "big", empty=len(waiting)),
        ]
        return self.with_check(replace(view, main=[parts.Group(lines, "felt")], foot=[]))

    def by_turns(self, view: Scene, _offered: object) -> Scene:
        """Each card of the hand is given a turn."""
        for card in self.hand(view).cards:
            card.on = card.n in self.picked
            card.badge = t("questions.plan.turn", n=self.picked.index(card.n) + 1) if card.on else None
        return self.with_check(view)

    def by_number(self, view: Scene, _offered: object) -> Scene:
        """The keypad stands in for the tablet's own, which would cover the cards."""
        field = parts.Field("answer", self.question.say("field"), "", "answer", self.submit, 3, numeric="none")
        return self.with_check(replace(view, side=[field, parts.Keypad(t("exercises.erase"))]))

    def by_text(self, view: Scene, _offered: object) -> Scene:
        field = parts.Field("answer", self.question.say("field"), "", "wide", self.submit, LONGEST_ANSWER)
        return self.with_check(replace(view, side=[field]))
