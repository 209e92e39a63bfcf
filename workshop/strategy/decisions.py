"""The questions that a tournament puts to its players."""

from dataclasses import dataclass
from typing import Literal

from workshop.game.view import Bot, View, ask_card, ask_pick, ask_row


@dataclass(slots=True)
class Decision:
    """A card to play, a row to take for the low card `card`, or a card to pick in a draft."""

    kind: Literal["card", "row", "pick"]
    view: View
    card: int = 0
    answer: int | str | None = None  # always legal: set it with `ask` or `accept`

    def ask(self, bot: Bot) -> None:
        """Let a bot of this process decide. Raises `BotError` if it fails or cheats."""
        if self.kind == "card":
            self.answer = ask_card(bot, self.view)
        elif self.kind == "row":
            self.answer = ask_row(bot, self.view, self.card)
        else:
            self.answer = ask_pick(bot, self.view)

    def accept(self, answer: object) -> None:
        """Take an answer that was given elsewhere. Raises `BotError` if it is not legal."""

        def given(*_: object) -> object:
            return answer

        vars(given).update(take=given, pick=given)
        self.ask(given)


Batch = dict[str, Decision]  # by player's name
