"""One question on screen: answer, be told why, take a hint, try again, see the solution."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from workshop.game.cards import DECK, FAMILIES, heads
from workshop.game.drawing import Part, board_part, cards_part, comparisons, costs
from workshop.screens import parts
from workshop.screens.screen import Scene, Screen
from workshop.screens.turns import Telling, seats_part
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.answers import NONE
from workshop.teaching.feedback import Feedback
from workshop.teaching.question import Question
from workshop.teaching.questions import OnBoard, Order, WhichRow, WhichRows, WhichTake, WhoTakes, Winner


class Attempt(Screen):
    def __init__(self, question: Question, then: Callable[[], object], judged: Callable[[], object] = bool) -> None:
        """`judged` is called once the last answer is known, and `then` when the pupil moves on."""
        super().__init__()
        self.then, self.judged = then, judged
        self.unaided = True
        self.mistakes: list[str] = []
        self.ask(question)

    def ask(self, question: Question) -> None:
        self.question = question
        self.picked: list[int | str] = []  # cards in order, or rows
        self.remark: Feedback | None = None
        self.misses, self.hinted = 0, False
        self.steps: list[Scene] = []  # once answered: what follows from the answer
        self.cursor = 0

    # Actions

    def toggle(self, item: int | str) -> None:
        self.picked = [p for p in self.picked if p != item] if item in self.picked else [*self.picked, item]

    def submit(self) -> None:
        self.give(self.fields.get("answer", "") if self.question.form in ("count", "taken") else self.picked)

    def give(self, typed: object) -> None:
        feedback = self.question.check(typed)
        if not feedback.tried:
            raise GameError(feedback.text)
        self.mistakes += filter(None, [feedback.mistake])
        self.unaided &= feedback.correct and not feedback.mistake
        if not feedback.correct:
            self.remark, self.misses, self.picked = feedback, self.misses + 1, []
        elif feedback.mistake:
            self.conclude(self.question.read(typed), feedback.text, "plain")
        else:
            self.conclude(self.question.read(typed), t("exercises.yes"), "good")

    def hint(self) -> None:
        self.unaided, self.hinted = False, True
        self.remark = Feedback(False, None, self.question.hint(), tried=False, cards=self.question.hint_cards())

    def solve(self) -> None:
        self.conclude(self.question.answer, t("exercises.here_is_how"), "plain")

    def forward(self) -> None:
        if self.cursor + 1 < len(self.steps):
            self.cursor += 1
        elif follow_up := self.question.follow_up():
            self.ask(follow_up)
        else:
            self.then()

    def conclude(self, answer: object, opening: str, tone: str) -> None:
        first, *others = self.outcome(answer)
        stands_alone = isinstance(self.question, WhichTake) and not self.question.is_right(answer)
        self.steps = [
            replace(first, say=opening if stands_alone else f"{opening} {first.say}", tone=tone),
            *others,
        ]
        if not self.question.follow_up():
            self.judged()

    # Scenes

    def outcome(self, answer: object) -> list[Scene]:
        question, solution = self.question, self.question.solution()
        if isinstance(question, OnBoard):
            if isinstance(question, WhichRows) or (isinstance(question, WhichRow) and answer == NONE):
                board = board_part(question.board, notes=comparisons(question.board, question.card))
                rows = question.answer if isinstance(question, WhichRows) else ()
                return [Scene(solution, [parts.focus_rows(board, rows)], foot=[cards_part(question.cards)])]
            if not isinstance(question, WhoTakes):
                return Telling(question.turn(answer)).placements()
            # Stop short of the taking: how many heads it costs is the next question.
            telling = Telling(question.turn(), question.players)
            safe = next((i for i, move in enumerate(telling.turn) if move.taken), len(telling.turn))
            steps = [scene for index in range(safe) for scene in telling.placing(index)]
            if safe < len(telling.turn):
                steps.append(telling.before(safe, t("exercises.must_take", name=answer, card=telling.turn[safe].card)))
            return steps
        if isinstance(question, Winner):
            piles = [
                pile | {"look": "pile", "note": t("words.heads", n=heads(question.piles[pile["title"]]))}
                | {"mark": "focus" if question.is_right(pile["title"]) else None}
                for pile in question.parts()
            ]  # fmt: skip
            return [Scene(solution, [parts.group(piles, "felt")])]
        cards = sorted(question.cards) if isinstance(question, Order) else question.cards
        return [Scene(solution, [parts.on_felt(cards_part(cards))])]

    def scene(self) -> Scene:
        if self.steps:
            return replace(self.steps[self.cursor], buttons=[parts.next_button(self.forward)])
        question, remark = self.question, self.remark
        marks = dict.fromkeys(remark.cards if remark is not None else (), "focus")
        if isinstance(question, OnBoard) and not isinstance(question, WhoTakes):
            marks[question.card] = "focus"
        notes = remark.notes if remark is not None else {}
        if isinstance(question, WhichTake) and self.hinted:
            notes = costs(question.board)
        shown = question.parts(marks, notes)
        scene = Scene(question.prompt(), shown[:1], foot=shown[1:])
        getattr(self, f"lay_out_{question.form}")(scene)
        if remark is not None:
            scene.say, scene.tone = remark.text, "oops" if remark.tried else "plain"
            scene.foot.append(parts.text(question.prompt(), "aside"))
        help_button = parts.button(t("exercises.hint"), self.hint, "hint")
        if self.hinted:
            help_button = parts.button(t("exercises.solution"), self.solve if self.misses else None, "hint")
        scene.buttons.insert(0, help_button)
        return scene

    def check_button(self, ready: bool = True) -> Part:
        return parts.primary(t("exercises.check"), self.submit if ready else None, "check")

    def none_button(self, key: str) -> Part:
        return parts.button(t(key), partial(self.give, NONE), confirm=t("exercises.check"))

    def lay_out_order(self, scene: Scene) -> None:
        [everything] = scene.main
        by_number = {card["n"]: card for card in everything["cards"]}
        waiting = everything | {"cards": [card for n, card in by_number.items() if n not in self.picked]}
        placed = everything | {"cards": [by_number[n] for n in self.picked], "title": t("exercises.in_order")}
        lines = [waiting | {"empty": len(self.picked)}, placed | {"empty": len(waiting["cards"])}]
        scene.main = [parts.group([parts.offer_cards(line, self.toggle) | {"look": "big"} for line in lines], "felt")]
        scene.buttons = [self.check_button(not waiting["cards"])]

    def lay_out_rows(self, scene: Scene) -> None:
        for row in parts.offer_rows(scene.main[0], self.toggle)["rows"]:
            row["on"] = row["letter"] in self.picked
        scene.buttons = [self.check_button()]

    def lay_out_row(self, scene: Scene) -> None:
        parts.offer_rows(scene.main[0], self.give, "exercises.place_in")
        if isinstance(self.question, WhichRow) and self.question.may_be_low:
            scene.side = [self.none_button("exercises.no_row")]
        scene.buttons = [parts.confirm_button(t("screens.tap_a_row"))]

    def lay_out_after(self, scene: Scene) -> None:
        assert isinstance(self.question, OnBoard)
        others = set(DECK) - {self.question.card}
        for line in [*scene.main[0]["rows"], *scene.foot]:
            parts.offer_cards(line, self.give, "exercises.after_card", only=others)
        scene.buttons = [parts.confirm_button(t("screens.tap_a_card"))]

    def lay_out_take(self, scene: Scene) -> None:
        parts.offer_rows(scene.main[0], self.give, "screens.take_row")
        scene.buttons = [parts.confirm_button(t("screens.tap_a_row"))]

    def lay_out_taken(self, scene: Scene) -> None:
        answer = parts.number_field("answer", t("exercises.heads"), look="answer", longest=3, do=self.submit)
        # The keypad on screen stands in for the tablet's own, which would cover the cards.
        scene.side = [answer | {"numeric": "none"}, {"kind": "keypad", "label": t("exercises.erase")}]
        scene.buttons = [self.check_button()]

    def lay_out_count(self, scene: Scene) -> None:
        self.lay_out_taken(scene)
        shown = [scene.main[0] | {"look": "big"}]
        if len(self.question.cards) == 1:
            shown.append(parts.group(family_chips(), "column"))
        scene.main = [parts.group(shown, "felt")]

    def lay_out_who(self, scene: Scene) -> None:
        assert isinstance(self.question, WhoTakes)
        seats = seats_part(self.question.players)
        for seat, card in zip(seats["seats"], scene.foot.pop()["cards"], strict=True):
            seat |= {"do": partial(self.give, seat["name"]), "confirm": t("exercises.check")}
            seat["card"]["mark"] = card["mark"]
        scene.side = [seats, self.none_button("exercises.nobody")]
        scene.buttons = [parts.confirm_button(t("exercises.tap_a_player"))]

    def lay_out_winner(self, scene: Scene) -> None:
        piles = [
            pile | {"look": "pile", "do": partial(self.give, pile["title"]), "confirm": t("exercises.check")}
            for pile in scene.main + scene.foot
        ]
        scene.main, scene.foot = [parts.group(piles, "felt")], []
        scene.buttons = [parts.confirm_button(t("exercises.tap_a_player"))]


def family_chips() -> list[Part]:
    return [{"kind": "family", "text": t(f"lessons.families.{n}"), "heads": n} for n in FAMILIES]
