"""The set deal of the guided first game, and the leader's script.

One deal serves every table: a table of n seats takes the first n hands. Played in the order below, turn 1 only
makes rows go up, turn 2 has a card whose nearest number is the wrong one, turn 3 starts with a low card and
turn 4 with a sixth card. Both are the leader's, so no child is made to take first. The last two cards are free.
"""

from collections.abc import Iterable

from sqp_widgets.parts import Part
from workshop.game.board import ROWS, Board, Placement, cheapest_row
from workshop.game.cards import draw
from workshop.game.refereed import Refereed
from workshop.support.errors import IllegalMove
from workshop.support.locales import t
from workshop.teaching.lessons import SHEET_LOW
from workshop.teaching.players import colours
from workshop.teaching.sketches import SHEET

START = Board(55, 12, 33, 88)
HANDS = (
    (26, 69, 4, 86, 50, 100),
    (71, 74, 83, 87, 7, 62),
    (17, 80, 9, 90, 29, 77),
    (14, 95, 19, 91, 44, 66),
    (93, 45, 24, 94, 35, 59),
    (21, 98, 31, 103, 2, 52),
    (38, 102, 70, 104, 15, 64),
)
SEATS = range(3, len(HANDS) + 1)
EXAMPLES = {  # for the page of rules, and the stand
    "increasing_order": SHEET.place(25),
    "smallest_gap": SHEET.place(59),
    "low_card": SHEET_LOW.place(2, take="C"),
    "sixth_card": Board([61, 65, 70, 71, 75], 27, [38, 42], 22).place(78),
}
RULES = tuple(EXAMPLES)  # one a turn

# The parts of the 15 minutes, with the minutes at which each starts and ends.
MINUTES = {
    "cards": (0, 2),
    "deal": (2, 3),
    "increasing_order": (3, 5),
    "smallest_gap": (5, 7),
    "low_card": (7, 9),
    "sixth_card": (9, 11),
    "free": (11, 13),
    "count": (13, 15),
}


def arriving(move: Placement) -> Part:
    """The card, in a thick frame, at the end of its row. The cards that it takes are still there, crossed out."""
    rows = [(*cards, move.card) if row == move.row else cards for row, cards in zip(ROWS, move.before, strict=True)]
    return draw.board(rows, dict.fromkeys(move.taken, "bad") | {move.card: "focus"})


def names(seats: int) -> list[str]:
    return [t("words.leader"), *colours(seats - 1)]


def dictated(seats: int) -> Refereed:
    """The game after its four set turns."""
    game = Refereed(*names(seats), board=START, hand_size=len(HANDS[0]), rounds=1)
    for turn in range(len(RULES)):
        game.enter([hand[turn] for hand in HANDS[:seats]])
        if game.phase == "take" and game.board:
            game.take(cheapest_row(game.board))
    return game


def left_to_play(game: Refereed, seat: int) -> list[int]:
    return [card for card in HANDS[seat][len(RULES) :] if card not in game.known]


def play_last_cards(game: Refereed) -> None:
    """Unless somebody's pile held another card than it should, there is nothing to choose."""
    if game.phase == "choose":
        hands = [left_to_play(game, seat) for seat in game.round.waiting]
        if all(len(hand) == 1 for hand in hands):
            game.enter([card for [card] in hands])


def played(seats: int, moves: Iterable[int | str]) -> Refereed:
    """After these cards and rows of the free turns. A real card may be any but one of another seat's pile."""
    game = dictated(seats)
    for move in moves:
        if isinstance(move, str):
            play_last_cards(game)
            game.take(move)
            continue
        owner = next((name for name, hand in zip(game.names, HANDS, strict=False) if move in hand), None)
        if owner and owner not in game.waiting_for[:1] and move not in game.known:
            raise IllegalMove(t("leader.not_yours", card=move, owner=owner))
        game.enter(move)
    play_last_cards(game)
    return game


def cue(part: str) -> dict[str, str]:
    """What is on screen, what to say and what the children should answer: the same at every table."""
    turns = dictated(SEATS[0]).round.turns
    leaders_moves = [move for turn in turns for move in turn if move.card in HANDS[0]]
    _, gap, low, sixth = leaders_moves
    values = {
        "lowest": min(START.cards),
        "highest": max(START.cards),
        "card": gap.card,
        "row": gap.row,
        "near": min((row[-1] for row in gap.before), key=lambda end: abs(end - gap.card)),
        "low": low.card,
        "cheapest": low.row,
        "sixth": sixth.card,
        "full": sixth.row,
        "heads": sixth.heads,
    }
    return {what: t(f"leader.{part}.{what}", **values) for what in ("screen", "say", "answer")}
