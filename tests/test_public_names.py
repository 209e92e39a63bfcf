"""What `help` shows of each public name is true."""

import doctest
import pydoc
import re

import pytest

import workshop
from workshop.screens.learn.experiment import PLANS
from workshop.teaching import challenges, code
from workshop.teaching.lessons import SCRIPTS
from workshop.teaching.levels import RECIPES


@pytest.mark.parametrize("name", workshop.__all__)
def test_each_name_has_an_example_that_runs(name):
    public = {name: getattr(workshop, name) for name in workshop.__all__}
    test = doctest.DocTestParser().get_doctest(public[name].__doc__, public, name, name, 0)
    assert test.examples
    assert doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(test).failed == 0


@pytest.mark.parametrize(
    ("function", "names"),
    [
        (workshop.exercise, {*RECIPES, "question", *code.KINDS, *challenges.JUDGES}),
        (workshop.lesson, {"cards", *SCRIPTS, "first_game"}),
        (workshop.experiment, set(PLANS)),
    ],
)
def test_help_lists_every_name_that_the_function_takes(function, names):
    description = pydoc.render_doc(function).partition(">>>")[0]
    assert set(re.findall(r'"(\w+)"', description)) == names
