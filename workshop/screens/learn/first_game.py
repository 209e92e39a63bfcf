"""The guided first game: four set turns bring in the rules, two free turns follow, and the class counts."""

from dataclasses import replace
from functools import partial

from workshop.game.cards import heads
from workshop.game.drawing import Part, Picture, board_part, cards_part, comparisons, costs
from workshop.screens import parts
from workshop.screens.play.referee import Referee
from workshop.screens.screen import Action, Scene, Screen
from workshop.screens.turns import Telling, seats_part
from workshop.support.locales import t
from workshop.teaching import first_game
from workshop.teaching.first_game import HANDS, MINUTES, RULES, SEATS, START
from workshop.teaching.questions import addition

SET_PARTS = ("deal", *RULES)
GAPS_TO_PREDICT = 3  # more would not fit in two minutes


def asking(scene: Scene) -> Scene:
    """A question for the class. The next scene is its answer."""
    return replace(scene, tone="ask")


def set_turn(rule: str, telling: Telling) -> list[Scene]:
    turn, first = telling.turn, telling.turn[0]

    def where(index: int) -> Scene:
        return asking(telling.before(index, t("leader.where", card=turn[index].card)))

    if rule == "increasing_order":
        question = asking(telling.scene(t("leader.which_order"), board_part(START), 0, 0))
        order = t("questions.order.solution", chain=" < ".join(str(move.card) for move in turn))
        rising = [scene for index in range(len(turn)) for scene in telling.placing(index, explain_gap=False)]
        return [question, telling.before(0, order), *rising]
    if rule == "smallest_gap":
        predicted = [scene for i in range(GAPS_TO_PREDICT) for scene in (where(i), *telling.placing(i))]
        return [*predicted, *telling.placements(GAPS_TO_PREDICT)]
    if rule == "low_card":
        nowhere = telling.before(0, t("leader.nowhere", card=first.card), comparisons(first.before, first.card))
        cheapest = t("questions.take.solution", rows=[first.row], heads=first.heads)
        which = asking(telling.before(0, t("leader.which_row")))
        return [where(0), nowhere, which, telling.before(0, cheapest, costs(first.before)), *telling.placements()]
    return [where(0), *telling.placements()]


class Guided(Referee):
    saves_itself = False

    def __init__(self, seats: int, again: Action) -> None:
        super().__init__(first_game.dictated(seats), again)
        self.notes_open = False
        self.script: list[tuple[str, Scene]] = []  # each scene with the part of the 15 minutes it is in
        deal = Scene("", [board_part(START)], [seats_part(dict.fromkeys(self.labels))], [self.open_hand(0)])
        aim = t("leader.aim", lowest=min(START.cards), highest=max(START.cards))
        self.script += [("deal", asking(replace(deal, say=t("leader.which_lowest")))), ("deal", replace(deal, say=aim))]
        for number, rule in enumerate(RULES):
            cards = dict(zip(self.labels, self.game.round.played[number], strict=True))
            scenes = set_turn(rule, Telling(self.game.round.turns[number], cards))
            self.script += [(rule, replace(scene, foot=[self.open_hand(number + 1)])) for scene in scenes]
        self.steps = self.set_steps = [scene for _, scene in self.script]

    def open_hand(self, played: int) -> Part:
        return cards_part(sorted(HANDS[0][played:]), title=t("leader.my_cards")) | {"look": "hand"}

    def telling(self) -> Telling:
        """No totals: the children will count."""
        telling = super().telling()
        return Telling(telling.turn, telling.players)

    def tell_new_turn(self) -> None:
        super().tell_new_turn()
        if self.game.over:
            self.steps += self.counting()

    def counting(self) -> list[Scene]:
        scenes = []
        piles = {name: self.game.round.pile(seat) for seat, name in enumerate(self.labels)}
        for name, pile in piles.items():
            if pile:
                shown = [parts.on_felt(cards_part(pile, title=name))]
                scenes += [asking(Scene(t("leader.how_many"), shown)), Scene(f"{addition(pile)}.", shown)]
        totals = seats_part(dict.fromkeys(piles), {name: heads(pile) for name, pile in piles.items()})
        return [*scenes, asking(Scene(t("leader.who_wins"), [parts.poster("?")], [totals]))]

    def backward(self) -> None:
        """Through the steps, then through the free turns card by card, then into the set turns."""
        if self.cursor and (self.is_telling or self.game.over):
            self.cursor -= 1
        elif self.game.past:
            self.undo()
        else:
            self.steps, self.cursor = self.set_steps, len(self.set_steps) - 1

    def skip(self) -> None:
        """To the start of the next turn: a leader who reloads the page gets back in a few clicks."""
        part = self.part
        while self.part == part:
            self.forward()

    def toggle_notes(self) -> None:
        self.notes_open = not self.notes_open

    def entered(self) -> Part:
        chosen = dict(zip(self.labels, map(bool, self.game.round.chosen), strict=True))
        return seats_part(dict.fromkeys(chosen), None, self.game.waiting_for[0], chosen)

    def choosing(self) -> Scene:
        scene = super().choosing()
        seat = self.game.round.waiting[0]
        scene.say = t("leader.free_turn", name=self.labels[seat])
        left = [card for card in HANDS[seat][len(RULES) :] if card not in self.game.known]
        if not self.on_grid:
            # Not eager: the keys of a remote must keep reaching the screen, and no keyboard should pop up.
            scene.foot = [parts.offer_cards(cards_part(left), self.enter), scene.foot[0] | {"eager": None}]
        return scene

    def taking(self) -> Scene:
        scene = super().taking()
        for seat in scene.side[0]["seats"]:
            seat |= {"score": None, "label": seat["name"]}
        return scene

    def ending(self) -> Scene:
        scene = super().ending()
        return replace(scene, side=[parts.text(t("leader.closing"), "aside large")])

    def step(self) -> Scene:
        return replace(self.steps[self.cursor], buttons=[parts.next_button(self.forward)])

    def tools(self) -> list[Part]:
        skip = parts.tool("", self.skip, "skip", label=t("review.next_turn"))
        notes = parts.tool(t("leader.notes"), self.toggle_notes, on=self.notes_open)
        return [skip, notes] if self.notes_open and self.part in SET_PARTS else [notes]

    @property
    def part(self) -> str:
        if self.steps is self.set_steps and self.is_telling:
            return self.script[self.cursor][0]
        return "count" if self.game.over and self.cursor >= len(self.steps) - len(self.counting()) else "free"

    def notes(self, scene: Scene) -> Part:
        cue = first_game.cue(self.part)
        if scene.tone == "ask" and self.cursor + 1 < len(self.steps):
            cue["answer"] = self.steps[self.cursor + 1].say
        planned = MINUTES[self.part][1] - MINUTES["deal"][0]
        return parts.text(t("leader.cue", **cue, used=int(self.game.seconds // 60), planned=planned), "aside")

    def frame(self, scene: Scene) -> Scene:
        at_start = self.part == "deal" and self.cursor == 0
        revealed = {part for part, step in self.script[: self.cursor + 1] if step.tone != "ask"}
        met = [rule for rule in RULES if rule in revealed or self.part in ("free", "count")]
        if self.notes_open:  # they take the place of the open hand, or in the free turns of the seats
            notes = [self.notes(scene)]
            scene = replace(scene, foot=notes) if self.part in SET_PARTS else replace(scene, side=notes)
        return replace(
            scene,
            title=t("leader.turn", n=RULES.index(self.part) + 1)
            if self.part in RULES
            else t(f"leader.{self.part}.title"),
            strip=[{"text": t(f"words.topics.{rule}"), "on": True} for rule in met],
            buttons=[parts.back_button(self.again if at_start else self.backward), *scene.buttons],
        )


class FirstGame(Screen):
    def seat(self, seats: int) -> None:
        self.open(Guided(seats, again=self.close_child))

    def scene(self) -> Scene:
        sizes = [parts.button(t("leader.seats", n=seats - 1), partial(self.seat, seats)) for seats in SEATS]
        return Scene(
            t("leader.how_many_seats"),
            [parts.poster(t("words.topics.first_game"))],
            [parts.group(sizes, "column")],
            title=t("words.topics.first_game"),
        )

    def picture(self) -> Picture:
        return [(t("words.topics.first_game"), [board_part(START), cards_part(sorted(HANDS[0]))])]
