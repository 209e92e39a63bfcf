"""A whole game: the one thing here that changes."""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple, Self

from workshop.game.board import Board, Turn, as_row
from workshop.game.cards import Cards, as_card, as_count, as_seed, draw, heads
from workshop.game.dealer import as_hands
from workshop.game.dealers import dealer_for
from workshop.game.ending import Ending
from workshop.game.round import Phase, Round
from workshop.game.seated import DEALABLE, Seated
from workshop.game.view import Bot, View, ask_card, ask_pick, ask_row, view_of
from workshop.support.clock import Clock
from workshop.support.drawing import Picture
from workshop.support.errors import IllegalMove, shown
from workshop.support.locales import t
from workshop.support.names import name_key
from workshop.support.pupil_code import seeded
from workshop.support.watched import LOCK


class Undo(NamedTuple):
    """The round, and its number, before a decision of a person."""

    number: int
    round: Round
    seat: int


def _totals(sheet: Iterable[Cards]) -> list[int]:
    return list(map(sum, zip(*sheet, strict=True)))


class Game(Seated):
    """A game between people (names) and bots (functions). Bots move by themselves.

    It ends once a total reaches `until` (66 unless said), after `rounds`, or after `minutes`.
    `board` and `hands` set the first deal. `hand_size` is 10 unless said.
    """

    documented = (
        *Seated.documented,
        *("board", "hand", "last_turn", "phase", "pool", "view", "waiting_for"),
        *("next_round", "pick", "play", "take"),
    )

    def __init__(
        self,
        *players: str | Bot,
        seed: int | None = None,
        hand_size: int | None = None,
        variant: str = "classic",
        until: int | None = None,
        rounds: int | None = None,
        minutes: float | None = None,
        board: Board | None = None,
        hands: Iterable[Iterable[int]] | None = None,
    ) -> None:
        super().__init__(players)
        self.ending = Ending.chosen(until=until, rounds=rounds, minutes=minutes)
        set_hands = as_hands(hands)
        if hand_size is None:
            hand_size = len(set_hands[0]) if set_hands else 10
        size = as_count(hand_size, "hand_size", DEALABLE)
        self.dealer = dealer_for(variant, len(players), size, as_seed(seed))
        self.clock = Clock()
        self.rounds: tuple[Round, ...] = ()
        self.sheet: tuple[Cards, ...] = ()  # heads by round, then by seat
        self.past: list[Undo] = []
        self._over = False
        self._advance(0, self._deal(0, board, set_hands))

    # What everyone can see

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._over

    @property
    def phase(self) -> Phase:
        """What the game waits for: 'draft', 'choose', 'take', 'round_over' or 'game_over'."""
        return "game_over" if self.over else self.round.phase

    @property
    def board(self) -> Board | None:
        """The four rows as they stand; None during a draft."""
        return self.round.board

    @property
    def pool(self) -> Cards:
        """The cards that are left to pick in a draft."""
        return self.round.pool

    @property
    def last_turn(self) -> Turn:
        """The placements of this round's last turn, from the lowest card to the highest."""
        return self.round.turns[-1] if self.round.turns else Turn()

    @property
    def awaited(self) -> list[int]:
        return self.round.waiting

    @property
    def waiting_for(self) -> list[str]:
        """The names of the players who have a move to make."""
        return [self.seated[seat].name for seat in self.awaited]

    @property
    def people(self) -> list[str]:
        return [player.name for player in self.seated if player.bot is None]

    @property
    def totals(self) -> list[int]:
        return _totals(self.sheet)

    @property
    def rounds_over(self) -> int:
        return len(self.sheet) - 1

    @property
    def can_undo(self) -> bool:
        return bool(self.past)

    @property
    def seconds(self) -> float:
        return self.clock.seconds

    @property
    def decision(self) -> str:
        """Names the turn, row choice or pick in progress. It is never used again, even after an undo."""
        return f"{self.undone}.{len(self.rounds)}.{len(self.round.turns)}.{self.phase}.{len(self.pool)}"

    def hand(self, name: str | None = None) -> Cards:
        """A player's cards, from lowest to highest. The name may be left out when one person plays."""
        return self.round.hand(self._seat(name))

    def view(self, name: str) -> View:
        """All that this player may know, as a bot is given it."""
        return self._view(len(self.rounds) - 1, self.round, self._seat(name))

    # Moves

    def play(self, card: int, name: str | None = None) -> None:
        """Choose this turn's card. Once everyone has, the cards are placed."""
        with LOCK:
            card = as_card(card)
            self._expect("choose")
            seat = self._seat(name)
            if seat not in self.round.waiting:
                raise IllegalMove(t("game.already_chosen", name=self.names[seat], others=self.waiting_for))
            if card not in self.round.hand(seat):
                raise IllegalMove(t("game.not_in_hand", card=card, cards=self.round.hand(seat)))
            self._decide(seat, self.round.choose(seat, card))

    def play_last_cards(self, seats: Container[int]) -> None:
        """If these seats have one card left, play it. That is no decision, so an undo goes back past it."""
        with LOCK:
            current = self.round
            if current.phase != "choose" or not current.is_last_turn:
                return
            for seat in self.awaited:
                if seat in seats:
                    current = current.choose(seat, current.hand(seat)[0])
            if current is not self.round:
                self._advance(len(self.rounds) - 1, current)
                self._announce_move()

    def take(self, row: str, name: str | None = None) -> None:
        """Take a row, for the low card."""
        with LOCK:
            row = as_row(row)
            self._expect("take", name)
            self._decide(self.round.waiting[0], self.round.take(row))

    def pick(self, card: int, name: str | None = None) -> None:
        """Pick a card in the draft."""
        with LOCK:
            card = as_card(card)
            self._expect("draft", name)
            if card not in self.pool:
                raise IllegalMove(t("game.not_in_pool", card=card))
            [seat] = self.round.waiting
            self._decide(seat, self.round.give(seat, card))

    def next_round(self) -> None:
        """Deal again. If the time ran out since the last round, the game ends instead."""
        with LOCK:
            self._expect("round_over")
            number = len(self.rounds)
            if self._ended():
                self._advance(number - 1, self.round)
            else:
                self._advance(number, self._deal(number))
            self._announce_move()

    def undo(self) -> None:
        """Go back to the last decision of a person."""
        with LOCK:
            if not self.past:
                raise IllegalMove(t("game.nothing_to_undo"))
            self._advance(self.past[-1].number, self.past[-1].round)
            self.past.pop()
            self.undone += 1
            self._announce_move()

    # For a replay, and for the leader

    def resume(self) -> None:
        self.clock.resume()

    def redeal(self, board: Board, hands: Iterable[Cards]) -> None:
        """Start this round again, with these cards."""
        number = len(self.rounds) - 1
        self._advance(number, self._deal(number, board, hands))

    def set_clock(self, seconds: float, running: bool = True, ran_out: bool = False) -> None:
        self.clock = Clock(seconds, running)
        if ran_out and self.ending.kind == "minutes" and self.phase == "round_over":
            self._over = True

    def seat_bots(self, bots: Mapping[int, Bot]) -> None:
        super().seat_bots(bots)
        self.past = [undo for undo in self.past if undo.seat not in bots]

    # The machinery

    def _let_bots_move(self) -> None:
        self._advance(len(self.rounds) - 1, self.round)

    def _copy_moves_of(self, other: Self) -> None:
        self.rounds = other.rounds
        self.sheet = other.sheet
        self.past = other.past
        self.clock = other.clock
        self._over = other._over

    def _seat(self, name: str | None) -> int:
        if name is None:
            if len(self.people) != 1:
                raise IllegalMove(t("game.name_needed", names=self.people or self.names))
            name = self.people[0]
        for seat, known in enumerate(self.names):
            if isinstance(name, str) and name_key(name) == name_key(known):
                return seat
        raise IllegalMove(t("game.unknown_player", value=shown(name), names=self.names))

    def _expect(self, phase: Phase, name: str | None = None) -> None:
        """Refuse a move unless the game is in that phase, and waits for that player if one is named."""
        if self.phase != phase or (name is not None and self._seat(name) not in self.round.waiting):
            raise IllegalMove(t(f"game.not_now.{self.phase}", names=self.waiting_for))

    def _deal(self, number: int, board: Board | None = None, hands: Iterable[Cards] = ()) -> Round:
        return self.dealer.deal(number, board, list(hands))

    def _sheet(self, number: int, current: Round) -> tuple[Cards, ...]:
        return (*self.sheet[:number], tuple(heads(current.pile(seat)) for seat in current.seats))

    def _ended(self) -> bool:
        return self.ending.reached(self.totals, len(self.rounds), self.seconds)

    def _view(self, number: int, current: Round, seat: int) -> View:
        secret = f"{self.dealer.seed} {number} {seat} {current.phase} {len(current.hand(seat))}"
        scores = dict(zip(self.names, _totals(self._sheet(number, current)), strict=True))
        return view_of(current, seat, scores, secret)

    def _decide(self, seat: int, after: Round) -> None:
        before = Undo(len(self.rounds) - 1, self.round, seat)
        self._advance(before.number, after)
        self.past.append(before)
        self._announce_move()

    def _advance(self, number: int, current: Round) -> None:
        """Let the bots move, and only then change the game: if one fails, the game is as it was."""
        while after := self._automatic(number, current):
            current = after
        self.rounds = (*self.rounds[:number], current)
        self.sheet = self._sheet(number, current)
        self.clock.note_move()
        self._over = current.phase == "round_over" and self._ended()

    def _automatic(self, number: int, current: Round) -> Round | None:
        """The next step that needs no person, if there is one."""
        if after := self.dealer.next_step(number, current):
            return after
        for seat in current.waiting:
            if (bot := self.seated[seat].bot) is not None:
                view = self._view(number, current, seat)
                with seeded(view.salt):
                    if current.phase == "draft":
                        return current.give(seat, ask_pick(bot, view))
                    if current.phase == "take":
                        return current.take(ask_row(bot, view, min(current.revealed)))
                    return current.choose(seat, ask_card(bot, view))
        return None

    def __repr__(self) -> str:
        return f"<Game {self.phase} {self.board} {self.scores}>"

    def picture(self) -> Picture:
        scores = ", ".join(t("game.score", name=name, heads=n) for name, n in self.scores.items())
        return [(scores, [draw.board(self.board)] if self.board else [])]
