"""When a right answer earns a star. Guessing should seldom finish a level, and a star is never taken back.

Each level has a credit: a right first try with no hint adds one, and a wrong one takes some away. The first star needs
a credit of one, and the second of two. The fewer the choices, the more a miss costs and the more the last star needs.
"""

from typing import NamedTuple

from workshop.teaching.entries import Answer

STARS = 3  # in a level


class Stakes(NamedTuple):
    miss: int  # what a wrong first try takes from the credit
    floor: int  # so that a child who has at last understood can catch up
    last_star: int  # the credit that finishes the level


def stakes(options: int) -> Stakes:
    """For a question with so many possible answers."""
    if options <= 2:
        return Stakes(miss=3, floor=-5, last_star=5)
    if options == 3:
        return Stakes(miss=2, floor=-3, last_star=STARS)
    if options < 10:
        return Stakes(miss=1, floor=-3, last_star=STARS)
    return Stakes(miss=1, floor=0, last_star=STARS)


def credit_after(credit: int, answer: Answer) -> int:
    if not answer.first:
        return credit
    if answer.right:
        return credit if answer.hinted else credit + 1
    miss, floor, _ = stakes(answer.options)
    return max(credit - miss, floor)


def credit_needed(stars_won: int, options: int, is_at_ease: bool) -> int:
    """For the next star of a level. A child who is at ease with the topic has already shown that they do not guess."""
    if stars_won + 1 < STARS or is_at_ease:
        return stars_won + 1
    return stakes(options).last_star
