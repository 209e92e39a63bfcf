"""The variants of the card game, by name. A dealer that is listed here is offered everywhere."""

from workshop.game.dealer import Dealer, KnownCardsDealer
from workshop.game.draft import DraftDealer
from workshop.support.errors import GameError, shown
from workshop.support.locales import t

DEALERS: dict[str, type[Dealer]] = {dealer.variant: dealer for dealer in (Dealer, KnownCardsDealer, DraftDealer)}


def dealer_for(variant: object, seats: int, size: int, seed: int) -> Dealer:
    if not isinstance(variant, str) or variant not in DEALERS:
        raise GameError(t("game.bad_variant", value=shown(variant), known=map(repr, DEALERS)))
    return DEALERS[variant](seats, size, seed)
