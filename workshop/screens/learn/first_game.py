"""The guided first game: four set turns bring in the rules, two free turns follow, and the class counts."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Action, Part
from sqp_widgets.scene import Chip, Frame, Scene
from workshop.game.cards import draw
from workshop.game.game import Game
from workshop.game.reasons import comparisons, costs
from workshop.screens import controls
from workshop.screens.narrator import TurnNarrator, seats_part
from workshop.screens.play.referee import Referee
from workshop.screens.play.sheet import sheet_scene
from workshop.screens.playback import Playback
from workshop.screens.screen import Screen
from workshop.support.drawing import Picture
from workshop.support.locales import t
from workshop.teaching import first_game
from workshop.teaching.first_game import HANDS, MINUTES, RULES, SEATS, START
from workshop.teaching.questions import addition

SET_PARTS = ("deal", *RULES)
GAPS_TO_PREDICT = 3  # more would not fit in two minutes


def set_turn(rule: str, narrator: TurnNarrator) -> list[Scene]:
    """A scene whose tone is "ask" is a question for the class, and the next one is its answer."""
    turn, first = narrator.turn, narrator.turn[0]

    def where(index: int) -> Scene:
        return narrator.before(index, t("leader.where", card=turn[index].card), tone="ask")

    if rule == "increasing_order":
        question = narrator.scene(t("leader.which_order"), draw.board(START), 0, 0, tone="ask")
        order = t("questions.order.solution", chain=" < ".join(str(move.card) for move in turn))
        rising = [scene for index in range(len(turn)) for scene in narrator.placing(index, explain_gap=False)]
        return [question, narrator.before(0, order), *rising]
    if rule == "smallest_gap":
        predicted = [scene for i in range(GAPS_TO_PREDICT) for scene in (where(i), *narrator.placing(i))]
        return [*predicted, *narrator.placements(GAPS_TO_PREDICT)]
    if rule == "low_card":
        nowhere = narrator.before(0, t("leader.nowhere", card=first.card), comparisons(first.before, first.card))
        cheapest = t("questions.take.solution", rows=[first.row], heads=first.heads)
        which = narrator.before(0, t("leader.which_row"), tone="ask")
        return [where(0), nowhere, which, narrator.before(0, cheapest, costs(first.before)), *narrator.placements()]
    return [where(0), *narrator.placements()]


def open_hand(played: int) -> list[Part]:
    return [draw.cards(sorted(HANDS[0][played:]), title=t("leader.my_cards"), look="hand")]


def script(game: Game) -> Iterable[tuple[str, Scene]]:
    """Each scene of the set turns, with the part of the 15 minutes that it is in."""
    deal = partial(Scene, main=[draw.board(START)], side=[seats_part(dict.fromkeys(game.names))], foot=open_hand(0))
    yield "deal", deal(t("leader.which_lowest"), tone="ask")
    yield "deal", deal(t("leader.aim", lowest=min(START.cards), highest=max(START.cards)))
    for number, rule in enumerate(RULES):
        cards = dict(zip(game.names, game.round.played[number], strict=True))
        for scene in set_turn(rule, TurnNarrator(game.round.turns[number], cards)):
            yield rule, replace(scene, foot=open_hand(number + 1))


def counting(game: Game) -> list[Scene]:
    scenes = []
    for seat, name in enumerate(game.names):
        if pile := game.round.pile(seat):
            table = [controls.on_felt(draw.cards(pile, title=name))]
            scenes += [Scene(t("leader.how_many"), table, tone="ask"), Scene(f"{addition(pile)}.", table)]
    totals = seats_part(dict.fromkeys(game.names), game.scores)
    return [*scenes, Scene(t("leader.who_wins"), [parts.Poster("?")], [totals], tone="ask")]


class Guided(Screen):
    def __init__(self, seats: int, again: Action) -> None:
        super().__init__()
        self.game, self.again, self.notes_open = first_game.dictated(seats), again, False
        self.referee, self.playback = Referee(self.game, lambda: self.fields, totals=False), Playback()
        self.script = list(script(self.game))
        self.set_steps = [scene for _, scene in self.script]
        self.playback.start(self.set_steps)
        self.game.watchers.add(self)

    def notice(self) -> None:
        if (steps := self.referee.top.news()) is not None:
            self.playback.start(steps + (counting(self.game) if self.game.over else []))

    @property
    def part(self) -> str:
        steps, cursor = self.playback.steps, self.playback.cursor
        if steps is self.set_steps and self.playback:
            return self.script[cursor][0]
        return "count" if self.game.over and cursor >= len(steps) - len(counting(self.game)) else "free"

    def backward(self) -> None:
        """Through the steps, then through the free turns card by card, then into the set turns."""
        if self.playback.cursor and (self.playback or self.game.over):
            self.playback.backward()
        elif self.game.past:
            self.game.undo()
        else:
            self.playback.start(self.set_steps, len(self.set_steps) - 1)

    def skip(self) -> None:
        """To the start of the next turn: a leader who reloads the page gets back in a few clicks."""
        part = self.part
        while self.part == part:
            self.playback.forward()

    def toggle_notes(self) -> None:
        self.notes_open = not self.notes_open

    def notes(self, asking: bool) -> Part:
        cue, following = first_game.cue(self.part), self.playback.steps[self.playback.cursor + 1 :]
        if asking and following:
            cue["answer"] = following[0].say
        planned = MINUTES[self.part][1] - MINUTES["deal"][0]
        return parts.Text(t("leader.cue", **cue, used=int(self.game.seconds // 60), planned=planned), "aside")

    def step(self) -> Scene:
        game = self.game
        if self.playback:
            return self.playback.scene()
        if game.over:
            again = controls.primary(t("screens.play_again"), self.again, "again")
            return sheet_scene(game, [again], [parts.Text(t("leader.closing"), "aside large")])
        seat = game.round.waiting[0]
        left = [card for card in HANDS[seat][len(RULES) :] if card not in game.known]
        return self.referee.choosing(t("leader.free_turn", name=game.names[seat]), left)

    def scene(self) -> Scene:
        """The notes take the place of the open hand, or in the free turns of the seats."""
        step, is_set = self.step(), self.part in SET_PARTS
        notes = [self.notes(step.tone == "ask")] if self.notes_open else []
        back = controls.back_button(self.again if is_set and not self.playback.cursor else self.backward)
        foot, side = (notes or step.foot, step.side) if is_set else (step.foot, notes or step.side)
        return replace(step, foot=foot, side=side, buttons=[back, *step.buttons])

    def frame(self) -> Frame:
        part, so_far = self.part, self.script[: self.playback.cursor + 1] if self.part in SET_PARTS else self.script
        met = [rule for rule in RULES if any(rule == told and step.tone != "ask" for told, step in so_far)]
        skip = (
            [controls.icon_tool(t("review.next_turn"), self.skip, "skip")]
            if self.notes_open and part in SET_PARTS
            else []
        )
        return Frame(
            title=t("leader.turn", n=RULES.index(part) + 1) if part in RULES else t(f"leader.{part}.title"),
            strip=[Chip(True, t(f"words.topics.{rule}")) for rule in met],
            tools=[*skip, controls.tool(t("leader.notes"), self.toggle_notes, on=self.notes_open)],
        )


class FirstGame(Screen):
    def seat(self, seats: int) -> None:
        self.open(Guided(seats, again=self.close_child))

    def scene(self) -> Scene:
        sizes = [controls.button(t("leader.seats", n=seats - 1), partial(self.seat, seats)) for seats in SEATS]
        return Scene(
            t("leader.how_many_seats"),
            [parts.Poster(t("words.topics.first_game"))],
            [parts.Group(sizes, "column")],
            title=t("words.topics.first_game"),
        )

    def picture(self) -> Picture:
        return [(t("words.topics.first_game"), [draw.board(START), draw.cards(sorted(HANDS[0]))])]
