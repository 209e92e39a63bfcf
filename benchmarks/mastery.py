"""How often simulated pupils are marked as mastering."""

from benchmarks.pupils import good, guesser, share_who_master
from workshop.teaching.levels import RECIPES


def main() -> None:
    for kind in RECIPES:
        guessing, knowing = share_who_master(kind, guesser, 100, 1000), share_who_master(kind, good, 30, 1000)
        print(f"{kind}: {guessing:.1%} of guessers (target: under 1%), {knowing:.1%} of good pupils (target: 90%)")
