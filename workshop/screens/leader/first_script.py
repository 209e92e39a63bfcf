"""The scenes of the 15 minutes. One whose tone is "ask" is a question for the class, and the next is its answer."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from sqp_widgets import parts
from sqp_widgets.parts import Part
from sqp_widgets.scene import Scene
from workshop.game.cards import DECK, draw, heads_on
from workshop.game.game import Game
from workshop.game.reasons import comparisons
from workshop.screens.narrator import TurnNarrator, seats_part
from workshop.screens.play.sheet import verdict
from workshop.support.drawing import colour_of
from workshop.support.locales import t
from workshop.teaching.first_game import HANDS, RULES, START
from workshop.teaching.kinds.heads import addition, families
from workshop.teaching.question import on_felt

PREDICTED = 2  # cards of turn 2 whose row the class is asked for; for one of them, the nearest number is a trap


def the_rest(narrator: TurnNarrator, start: int) -> Scene:
    """The cards from `start` on, placed in one step. Of a whole turn, only the rows that are taken are told."""
    moves = narrator.turn[start:]
    count = len(narrator.turn)
    places = [t("leader.goes_to", card=move.card, row=move.row) for move in moves]
    takings = [move.why(narrator.owner(move.card)) for move in moves if move.taken]
    board = draw.board(moves[-1].board, {move.card: "focus" for move in moves})
    said = [t("leader.the_rest", places=places), *takings] if start else takings
    return narrator.scene("\n".join(said) or t("leader.nobody_takes"), board, count, count)


def set_turn(rule: str, narrator: TurnNarrator) -> list[Scene]:
    turn = narrator.turn
    first = turn[0]

    def where(index: int) -> Scene:
        return narrator.before(index, t("leader.where", card=turn[index].card), tone="ask")

    if rule == "increasing_order":
        question = narrator.scene(t("leader.which_order"), draw.board(START), 0, 0, tone="ask")
        order = t("questions.order.solution", chain=" < ".join(str(move.card) for move in turn))
        return [question, narrator.before(0, order), *narrator.placing(0, explain_gap=False), the_rest(narrator, 1)]
    if rule == "smallest_gap":
        predicted = [scene for index in range(PREDICTED) for scene in (where(index), *narrator.placing(index))]
        return [*predicted, the_rest(narrator, PREDICTED)]
    if rule == "low_card":
        nowhere = t("leader.nowhere", card=first.card)
        which = narrator.before(0, nowhere, comparisons(first.before, first.card), "ask")
        cheapest = t("questions.take.solution", rows=[first.row], heads=first.heads)
        taking, restart = narrator.placing(0)
        taking = replace(taking, say=f"{cheapest} {t('leader.takes_it')}")
        return [where(0), which, taking, restart, the_rest(narrator, 1)]
    return [where(0), *narrator.placing(0), the_rest(narrator, 1)]


def free_turn(narrator: TurnNarrator, is_last: bool) -> list[Scene]:
    """If a low card has had to choose its row, the cards have been seen already."""
    if narrator.turn[0].reason == "low_card":
        return [the_rest(narrator, 0)]
    ask = t("leader.last_cards" if is_last else "leader.all_cards")
    return [narrator.before(0, ask, tone="ask"), the_rest(narrator, 0)]


def open_hand(played: int) -> list[Part]:
    return [draw.cards(sorted(HANDS[0][played:]), title=t("leader.my_cards"), look="hand")]


def counting(game: Game) -> Iterator[Scene]:
    for seat, name in enumerate(game.names):
        if pile := game.round.pile(seat):
            table = [on_felt(draw.cards(pile, title=name))]
            yield Scene(t("leader.how_many"), table, tone="ask")
            yield Scene(f"{addition(pile)}.", table)

    def totals(winners: list[str]) -> list[Part]:
        bars = [parts.Bar(name, n, on=name in winners, colour=colour_of(name)) for name, n in game.scores.items()]
        return [parts.Bars(bars)]

    yield Scene(t("leader.who_wins"), totals([]), tone="ask")
    yield Scene(verdict(game), totals(game.winners), [parts.Text(t("leader.closing"), "aside large")], tone="good")


def script(game: Game) -> Iterator[tuple[str, Scene]]:
    """Each scene as far as the game has gone, with the part of the 15 minutes that it is in."""
    yield "cards", Scene(t("leader.cards.say"), [draw.grid(DECK)], tone="ask")
    plain = {card: "dim" for card in DECK if heads_on(card) == 1}
    yield "cards", Scene(t("leader.cards.answer"), [draw.grid(DECK, plain)], [families()])
    deal = partial(Scene, main=[draw.board(START)], side=[seats_part(dict.fromkeys(game.names))], foot=open_hand(0))
    yield "deal", deal(t("leader.which_lowest"), tone="ask")
    yield "deal", deal(t("leader.aim", lowest=min(START.cards), highest=max(START.cards)))
    for number, (turn, cards) in enumerate(zip(game.round.turns, game.round.played, strict=True)):
        narrator = TurnNarrator(turn, dict(zip(game.names, cards, strict=True)))
        if number < len(RULES):
            scenes = set_turn(RULES[number], narrator)
            yield from ((RULES[number], replace(scene, foot=open_hand(number + 1))) for scene in scenes)
        else:
            scenes = free_turn(narrator, is_last=number + 1 == game.round.size)
            yield from (("free", replace(scene, foot=[draw.cards(())])) for scene in scenes)
    if game.over:
        yield from (("count", scene) for scene in counting(game))
