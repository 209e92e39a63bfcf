"""The scenes of the strategy course that come after a first tap, and a teacher's own question."""

from random import Random

from tests.pressing import give, press
from workshop import Board, exercise, lesson
from workshop.screens.learn.asking import Exercise
from workshop.teaching.levels import RECIPES

BOARD = Board([12, 13, 14, 16], 51, [60, 66], [80, 85])


def scenes():
    plan = exercise("plan", board=BOARD, cards=[3, 23, 99], others=[[20, 70], [90, 91], [2, 52]])
    yield "course-plan", plan
    yield "course-low-card", press(plan, "play 3")
    plan = exercise("plan", board=BOARD, cards=[3, 23], others=[[20], [90]])
    yield "course-again", press(give(plan, plan.question, plan.question.read([23, 3])), "go_back")
    chances = exercise("chances", board=BOARD, card=23, others=[2, 17, 20, 52, 90])
    yield "course-chances", press(chances, "give 2")
    yield "course-worded", exercise("question", text="Quelle rangée ?", answer="B", board=BOARD, choices=[*"ABCD"])
    yield "course-typed", exercise("question", text="Comment s’appelle cette carte ?", answer="faible", cards=[2])


def hinted():
    """The question, its hint and its drawing, all at once."""
    for kind, name in (
        ("difference", "wide"),
        ("increasing_order", "six_cards"),
        ("smallest_gap", "turn"),
        ("low_card", "turn"),
        ("sixth_card", "sixth"),
        ("sixth_card", "seats"),
        ("heads", "55"),
        ("best_card", "four_cards"),
        ("plan", "three_players"),
        ("chances", "sure"),
        ("chances", "known_cards"),
    ):
        [recipe] = [recipe for recipe in RECIPES[kind] if recipe.name == name]
        yield f"hint-{kind}-{name}", press(Exercise(kind, recipe.draw(Random(1))), "hint")
    plan = exercise("plan", board=BOARD, cards=[3, 23, 99], others=[[20, 70], [90, 91], [2, 52]])
    yield "hint-plan-row", press(plan, "hint", "play 3")
    crowd = exercise("best_card", board=Board(5, 60, 70, 80), cards=[40, 3], others=range(10, 23))
    yield "hint-crowd", press(crowd, "hint")
    signs = exercise("compare", seed=1, up_to=30)
    yield "next-star", press(signs, "give <" if signs.question.answer == ">" else "give >")
    yield "idea", lesson("strategy")


def worded():
    long = "Avec les 104 cartes du jeu, bien mélangées, quelle est la probabilité de tirer une carte à trois têtes ? "
    yield "worded-alone", exercise("question", text="Combien de têtes dans tout le jeu ?", answer=171)
    yield "worded-long", press(exercise("question", text=long[:100] * 2, answer=7, board=BOARD, cards=[3, 23]), "hint")
