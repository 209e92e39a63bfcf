"""The ways to answer a question, in an exercise or with the whole class. The question itself says how it looks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part, Pressable
from sqp_widgets.pictures.emblems import emblem
from sqp_widgets.scene import Scene, Tone
from workshop.game.cards import Cards
from workshop.screens import controls
from workshop.screens.narrator import TurnNarrator
from workshop.screens.screen import Fields
from workshop.support.drawing import Highlights, Notes
from workshop.support.errors import Typed
from workshop.support.locales import t
from workshop.teaching import hints
from workshop.teaching.feedback import Feedback
from workshop.teaching.kinds.worded import LONGEST_ANSWER
from workshop.teaching.mistakes import ORDER_MISTAKES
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
    drawn = [
        parts.Group([parts.Image(emblem(rule), ""), parts.Text(t(f"lessons.rules.{rule}"))], "reminder")
        for rule in rules
    ]
    return [parts.Group(drawn, "reminders")] if drawn else []


class AnswerForm:
    def __init__(self, question: Question, give: Callable[[object], None], typed: Callable[[], Fields]) -> None:
        self.question = question
        self.give = give
        self.typed = typed
        self.picked: list[object] = []  # for an answer of several taps
        self.is_typed = question.answered_by in ("number", "text")
        self.remark: Feedback | None = None  # what the bull says in place of the question
        self.drawing: Part | None = None
        self.hinted = False

    def toggle(self, item: object) -> None:
        if item in self.picked:
            self.picked.remove(item)
        else:
            self.picked.append(item)

    def submit(self) -> None:
        self.give(Typed(self.typed().get("answer", "")) if self.is_typed else list(self.picked))

    def tell(self, text: str, cards: Cards = ()) -> None:
        self.remark = Feedback(False, None, text, tried=False, cards=cards)

    def show_hint(self) -> None:
        self.hinted = True
        self.drawing = self.question.drawn_hint() or self.drawing
        self.tell(self.question.hint(), self.question.hint_cards())

    def retry(self, feedback: Feedback) -> None:
        """After a wrong answer."""
        self.picked = []
        self.remark = feedback
        if feedback.mistake in ORDER_MISTAKES:
            self.drawing = hints.tens_and_units(feedback.cards)

    def notes(self) -> Notes | None:
        """What is written at the end of each row."""
        if self.hinted and (notes := self.question.hint_notes()):
            return notes
        return None if self.remark is None else self.remark.notes

    def scene(self, help: Sequence[Part] = ()) -> Scene:
        pointed_at = () if self.remark is None else self.remark.cards
        scene = self.asking(dict.fromkeys(self.question.focus() + pointed_at, "focus"), self.notes())
        scene = replace(scene, side=[*scene.side, *reminders(self.question.rules)], buttons=[*help, *scene.buttons])
        if self.remark is None:
            return scene
        if self.drawing:
            scene = replace(scene, foot=[*scene.foot, self.drawing])
        return self.saying(scene, self.remark.text, "oops" if self.remark.tried else "plain")

    def saying(self, scene: Scene, text: str, tone: Tone) -> Scene:
        """The bull says something else, and the question stays on screen, above the table."""
        if not self.question.shows_its_prompt:
            scene = replace(scene, main=[parts.Text(scene.say, "aside prompt"), *scene.main])
        return replace(scene, say=text, tone=tone)

    def asking(self, highlights: Highlights, notes: Notes | None) -> Scene:
        question = self.question
        keys = {answer: parts.Button(text) for answer, text in question.keys().items()}
        view = question.view(highlights, notes, keys)
        shown = dict(named([*view.main, *view.side, *view.foot]))
        offered = {answer: shown[answer] for answer in question.targets()} | keys
        scene: Scene = getattr(self, f"by_{question.answered_by}")(view, offered)
        return scene

    def outcome(self, answer: object) -> list[Scene]:
        """The scenes that show why the answer is right."""
        if not isinstance(shown := self.question.explain(answer), Replay):
            return shown
        narrator = TurnNarrator(shown.turn, shown.players)
        turn = shown.turn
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
            part.do = partial(self.give, answer)
            part.confirm = self.question.confirm(answer)
        return replace(view, buttons=[controls.confirm_button(self.question.say("tap"))])

    def by_several(self, view: Scene, offered: dict[object, Pressable]) -> Scene:
        for item, part in offered.items():
            part.do = partial(self.toggle, item)
            part.on = item in self.picked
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
