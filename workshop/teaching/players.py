"""Players in lessons are colours, so that no child is named as the one who takes a row."""

from workshop.support.locales import t

RIVALS = 3  # the bots at each table of the ladder


def colours(count: int) -> list[str]:
    names = t("words.players").split(", ")
    return [names[i] if i < len(names) else str(i + 1) for i in range(count)]
