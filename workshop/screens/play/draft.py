"""The draft on screen: the whole deck, from which hands are picked."""

from collections.abc import Iterable

from sqp_widgets import parts
from sqp_widgets.scene import Scene
from workshop.game.cards import draw
from workshop.game.round import Round
from workshop.screens import controls
from workshop.screens.play.tabletop import Tabletop
from workshop.support.locales import t
from workshop.support.naming import about


def deck_grid(current: Round, own_seats: Iterable[int]) -> parts.Grid:
    """Every card that has been picked is dark. Those of `own_seats` also have a star, as they will in the game."""
    picked = set().union(*current.hands)
    own = set().union(*(current.hands[seat] for seat in own_seats))
    grid = draw.grid(current.deck, dict.fromkeys(picked, "dim"))
    for card in grid.cards:
        if card.n in own:
            card.sign = "star"
            card.label = f"{card.n}, {t('screens.mine')}"
        elif card.n in picked:
            card.label = f"{card.n}, {t('screens.theirs')}"
    return grid


def picking_scene(top: Tabletop) -> Scene:
    current = top.game.round
    [seat] = current.waiting
    grid = controls.offer_cards(deck_grid(current, [seat]), top.game.pick, "screens.pick_card", only=current.pool)
    return Scene(
        about(top.labels[seat], "screens.pick_a_card", n=len(current.hands[seat]) + 1, size=current.size),
        [grid],
        [top.picks()],
        buttons=[controls.confirm_button(t("screens.tap_a_card"))],
    )
