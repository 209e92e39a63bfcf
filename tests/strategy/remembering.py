"""Bots that keep something between two calls, as a pupil's do."""


def planner():
    """It plans its whole hand at the first turn, highest card first."""
    plan = []

    def bot(view):
        if not plan:
            plan.extend(view.hand)
        return plan.pop()

    return bot
