"""The four rules on plain lists, for one round of a tournament. A test holds this copy to `Board`."""

from bisect import bisect

from workshop.game.board import FULL
from workshop.game.cards import DECK, Cards
from workshop.strategy.batch import HEADS

HEAD_WEIGHT = 256  # in greedy's choice, one head outweighs any gap


class FastRows:
    """`cards` has the rows from A to D. The other lists have them by place, from the lowest end to the highest."""

    def __init__(self, starts: list[int]) -> None:
        self.cards: list[Cards] = [(card,) for card in starts]
        self.ends = sorted(starts)
        self.numbers = [starts.index(end) for end in self.ends]  # in `cards`
        self.heads = [HEADS[end] for end in self.ends]
        self.prices = [0, 0, 0, 0]  # what one more card would take: the heads of a full row, or else 0

    def cheapest(self) -> int:
        """The number of the row with the fewest heads; the first, if several tie."""
        return min(zip(self.heads, self.numbers, strict=True))[1]

    def take(self, number: int, card: int) -> int:
        """A low card takes that row, which becomes the lowest. Gives the heads that it takes."""
        place = self.numbers.index(number)
        heads_taken = self.heads[place]
        del self.ends[place], self.numbers[place], self.heads[place], self.prices[place]
        self.cards[number] = (card,)
        self.ends.insert(0, card)
        self.numbers.insert(0, number)
        self.heads.insert(0, HEADS[card])
        self.prices.insert(0, 0)
        return heads_taken

    def place(self, card: int) -> int:
        """Any other card. Gives the heads that it takes."""
        place = bisect(self.ends, card) - 1
        number = self.numbers[place]
        self.ends[place] = card
        if price := self.prices[place]:
            self.cards[number] = (card,)
            self.heads[place] = HEADS[card]
            self.prices[place] = 0
            return price
        row = self.cards[number] = self.cards[number] + (card,)  # faster than unpacking
        self.heads[place] += HEADS[card]
        if len(row) == FULL:
            self.prices[place] = self.heads[place]
        return 0

    def greedy_card(self, hand: list[int]) -> int:
        """What `bots.greedy` plays from a sorted hand."""
        ends = self.ends
        prices = self.prices
        best_card = hand[0]
        best_score = HEAD_WEIGHT * HEAD_WEIGHT
        if best_card < ends[0]:
            best_score = HEAD_WEIGHT * min(self.heads) + len(DECK)
        for card in hand:
            place = bisect(ends, card) - 1
            if place >= 0:
                score = HEAD_WEIGHT * prices[place] + card - ends[place]
                if score < best_score:
                    best_card = card
                    best_score = score
        return best_card

    def careful_card(self, hand: list[int]) -> int:
        """What `bots.careful` plays from a sorted hand."""

        def preference(card: int) -> tuple[int, int, int]:
            place = bisect(self.ends, card) - 1
            if place < 0:
                cost = min(self.heads)
                return (1, 0, card) if cost <= 2 else (2, cost, -card)
            if len(self.cards[self.numbers[place]]) <= 3:
                return 0, -place, card
            return 2, self.prices[place], -card

        return min(hand, key=preference)
