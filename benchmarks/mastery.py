"""What the record says of simulated pupils."""

from benchmarks.pupils import good, guesser, is_mastery, names_a_rule, share
from workshop.teaching.levels import RECIPES


def main() -> None:
    for kind in RECIPES:
        print(
            f"{kind}: guessers mastered within 100 questions {share(kind, guesser, 100, 1000, is_mastery):.1%},",
            f"given a wrong rule within 20 {share(kind, guesser, 20, 2000, names_a_rule):.1%},",
            f"said to guess {share(kind, guesser, 20, 500, lambda standing: standing.guesses):.1%};",
            f"good pupils mastered within 30 {share(kind, good, 30, 1000, is_mastery):.1%}",
            flush=True,
        )
