"""Every kind of scene, at its most crowded. Each is yielded by name, and is only good until the next."""

from random import Random

from tests.leading.test_referee import enter
from tests.pressing import give, move_on, offered, press
from workshop import Game, Junior, bots, exercise, experiment, lesson, play, referee
from workshop.screens.learn.asking import Exercise
from workshop.teaching.levels import RECIPES

NAMES = [
    "Léa M.",
    "Léa R.",
    "Jean-Luc",
    "Aïcha",
    "Noé",
    "Marie-Antoinette",
    "Marie-Charlotte",
    "Zoé",
    "Inès",
    "Hugo",
    "Lina",
    "Adam",
]


def until(screen, action):
    while not offered(screen, action):
        assert move_on(screen)
    return screen


def lessons():
    yield "cards", press(lesson("cards"), "light 2")
    yield "lesson", press(lesson("sixth_card"), *["turn_page"] * 3)
    forms = {}
    for kind, recipes in RECIPES.items():
        for recipe in recipes:
            question = recipe.draw(Random(1))
            if not hasattr(question, "line"):  # tests/teaching/scenes.py has the puzzles
                forms[type(question), question.answered_by, len(question.cards) == 1 == len(question.parts())] = (
                    kind,
                    recipe,
                    question,
                )
    for kind, recipe, question in forms.values():
        wrong = next(slip.answer for slip in question.slips() if slip.mistake == recipe.traps[0])
        yield f"{kind}-{recipe.name}", give(Exercise(kind, question), question, wrong)
    yield "practice", press(exercise("heads", seed=1), "hint")
    yield "number-line", press(exercise("smallest_gap", seed=3, up_to=60), "hint")
    screen = exercise("difference", seed=1, up_to=60)
    for _ in range(4):
        press(screen, "submit", answer="0")
    yield "smaller-numbers", press(screen, "hint")
    screen = exercise("safe_card", seed=1)
    yield "proof", give(screen, screen.question, screen.question.answer)
    yield "prediction", experiment("costly_cards")
    yield "experiment", press(experiment("more_players"), "predict more", "run")
    yield "code", press(exercise("code_row"), "toggle_hint")


def games():
    yield "form", play()
    yield "full-form", press(play(), *["add_person"] * 11)
    screen = play(Game(*NAMES, "Meneur", bots.expert, hand_size=7, rounds=1, seed=1))
    yield "cover", screen
    yield "big-table", until(screen, "take")
    while move_on(screen):
        pass
    yield "big-sheet", screen
    screen = play(Game("Zoé", *[bots.greedy] * 6, variant="known_cards", rounds=2, seed=2))
    yield "telling", until(screen, "forward")
    yield "coach", press(until(screen, "play "), "toggle_coach")
    yield "tracker", press(screen, "toggle_tracker")
    yield "review", press(until(press(screen, "toggle_tracker"), "next_round"), "look_back")
    yield "sheet", until(play(Game("Zoé", *[bots.random] * 5, hand_size=4, seed=1)), "next_round")
    screen = play(Game(*NAMES[5:7], hand_size=1, rounds=14))
    while move_on(screen):
        pass
    yield "long-sheet", screen
    yield "draft", move_on(play(Game("Zoé", bots.greedy, variant="draft", seed=1)))
    screen = play(Junior(*NAMES[:4], bots.greedy, seed=1))
    for _ in range(30):
        move_on(screen)
    yield "junior", until(screen, "place")
    while move_on(screen):
        pass
    yield "junior-end", screen
    yield "resume", play()
    yield "all-games", press(play(), "list_games")


def leaders():
    screen = lesson("first_game")
    yield "first-game", screen
    yield "all-cards", press(screen, "seat 7", "forward", "toggle_notes")
    while screen.child.part != "sixth_card":
        move_on(screen)
    yield "notes", press(screen, "show_answer")
    yield "the-rest", press(screen, "toggle_notes", *["forward"] * 3)
    yield "free-turn", press(until(screen, "enter "), "toggle_notes")
    while screen.child.part != "count":
        move_on(screen) or press(screen, offered(screen, "enter ")[0])
    yield "counting", screen
    while move_on(screen):
        pass
    yield "winners", press(screen, "toggle_notes")
    screen = press(press(referee(), *["add_person"] * 8), "start", hand_size="8")
    yield "referee", enter(enter(screen, 1, 2, 3, 4), *range(20, 32))
    yield "correction", press(screen, "correct")
