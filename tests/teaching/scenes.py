"""The scenes of the strategy course that come after a first tap, and a teacher's own question."""

from tests.pressing import give, press
from workshop import Board, exercise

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
