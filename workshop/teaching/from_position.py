"""A teacher's own question, from a position."""

from collections.abc import Iterable, Mapping
from itertools import islice

from workshop.game.board import as_board
from workshop.game.cards import DECK, Cards, as_card, distinct
from workshop.game.seated import seat_players
from workshop.support.errors import GameError
from workshop.support.locales import t
from workshop.teaching.kind import Kind, Position
from workshop.teaching.levels import KINDS
from workshop.teaching.question import Question


class Unsuitable(GameError):
    """Real cards that make no question of this kind. The message says what it needs, and holds no code."""


def own_question(kind: str, board: object, card: object, cards: object, others: object = None) -> Question:
    """`cards` is a list, or piles by name. `others` is the cards of one turn, or a list for each turn."""
    given = read_position(board, card, cards, others)
    question = KINDS[kind].own(given) if suits(KINDS[kind], given) else None
    if question is None:
        raise Unsuitable(t(f"exercises.needs.{kind}"))
    return question


def read_position(board: object, card: object, cards: object, others: object) -> Position:
    piles = {}
    if isinstance(cards, Mapping):
        piles = {name: distinct(cards[name]) for name in seat_players(list(cards))}
        cards = sum(piles.values(), ())
    shown = () if cards is None else distinct(cards)
    asked = None if card is None else as_card(card)
    if asked and asked not in shown:
        shown += (asked,)
    table = None if board is None else as_board(board)
    turns = by_turn(others)
    played = distinct(sum(turns, shown))
    if table:
        table.place_all(played, take="A")  # refuses a card that is on the board
    return Position(shown, table, turns, asked, piles)


def by_turn(others: object) -> tuple[Cards, ...]:
    if others is None:
        return ()
    if not isinstance(others, Iterable) or isinstance(others, str):
        return (distinct(others),)
    items = list(islice(others, len(DECK) + 1))
    is_nested = any(isinstance(item, Iterable) and not isinstance(item, str) for item in items)
    if is_nested:
        return tuple(map(distinct, items))
    return (distinct(items),) if items else ()


def suits(kind: Kind, given: Position) -> bool:
    rows_suit = kind.may_have_rows or bool(given.board) == bool(kind.example.board)
    fewest_turns = 1 if kind.most_turns else 0
    others_suit = fewest_turns <= len(given.others) <= kind.most_turns and all(given.others)
    piles_suit = not given.piles or (kind.may_have_piles and not given.card)
    return bool(given.cards) and rows_suit and others_suit and piles_suit


def example_call(kind: str) -> str:
    example = KINDS[kind].example
    turns = [list(cards) for cards in example.others]
    given = {"board": example.board, "cards": list(example.cards), "others": turns[0] if len(turns) == 1 else turns}
    return f'exercise("{kind}", {", ".join(f"{name}={value}" for name, value in given.items() if value)})'
