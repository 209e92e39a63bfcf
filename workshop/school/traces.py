"""A child's name among the players of other people's games, where it is a label that somebody typed."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from workshop.game import saved
from workshop.school.ids import GUEST
from workshop.school.profile import Profile
from workshop.school.roll import Roll
from workshop.school.store import as_json
from workshop.school.work import StoredGame
from workshop.support.names import name_key, unique_name

NO_NAME = "?"


def rows_without(roll: Roll, pupils: Iterable[Profile]) -> dict[str, str | None]:
    """The rows to write as these pupils are erased. The games of their groups stay, and only lose these names."""
    names_by_group: dict[str, set[str]] = {}
    for pupil in pupils:
        group = roll.register.group_of(pupil.id)
        if not roll.find(pupil.name, group):
            names_by_group.setdefault(group, set()).add(name_key(pupil.name))
    rows: dict[str, str | None] = {}
    for group, names in names_by_group.items():
        owners = [group, GUEST, *(pupil.id for pupil in roll.pupils(group))]
        games = [game for owner in owners for game in roll.logbook.work_of(owner, StoredGame)]
        for game in games:
            with suppress(ValueError):  # a damaged game is left as it is
                if (changed := _without(game, names)) != game:
                    rows[game.key] = as_json(changed)
        rows |= dict.fromkeys(roll.store.keys(f"note:{group}:"))  # the leader's forms recall the last names typed
    return rows


def _without(game: StoredGame, names: set[str]) -> StoredGame:
    record = saved.as_record(game.game)
    players = list(record.players)
    for seat, player in enumerate(players):
        if name_key(player.name) in names:
            players[seat] = replace(player, name=unique_name(NO_NAME, [other.name for other in players]))
    if players == list(record.players):
        return game
    renamed = replace(record, players=tuple(players))
    if record.check == saved.digest(record):
        renamed = replace(renamed, check=saved.digest(renamed))
    return replace(game, game=json.loads(as_json(renamed)))
