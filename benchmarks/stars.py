"""How often simulated pupils finish a level."""

from benchmarks.pupils import finishing, good, guesser
from workshop.teaching.levels import LEVELS, RECIPES

QUESTIONS = 16
PUPILS = 500


def main() -> None:
    print(f"Of {PUPILS} pupils, those who finish levels 1, 2 and 3 within {QUESTIONS} questions each")
    for kind in RECIPES:
        guessers = [f"{finishing(kind, level, guesser, QUESTIONS, PUPILS):.1%}" for level in LEVELS]
        good_pupils = [f"{finishing(kind, level, good, QUESTIONS, PUPILS):.1%}" for level in LEVELS]
        print(f"{kind}: guessers {', '.join(guessers)}; good pupils {', '.join(good_pupils)}", flush=True)
