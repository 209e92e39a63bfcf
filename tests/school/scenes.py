"""The screens of the roll, for the layout and accessibility checks."""

from io import BytesIO
from zipfile import ZipFile

from tests.pressing import press
from tests.school.teacher import Home, Laptop
from workshop.support.locales import language


def roll():
    laptop = Laptop(languages=[language()]).enrol(["Chloé", "Léa", "Lucas B.", "Lucas M.", "Tom"], "CE2")
    tablet = Laptop(languages=[language()]).open(laptop.work("Tom", 2).backup())
    tablet.work("Léa", 3).put_in_bin("Tom").enrol(["Emma", "Sam"], "CM1")
    with ZipFile(portal := BytesIO(), "w") as archive:
        for folder, name in (("Chloé Aubry_11", "chloe"), ("Lucas Bertin_12", "Lucas"), ("Lucas Morel_13", "Lucas")):
            archive.writestr(f"{folder}/{name}.json", Home(name).homework())
        archive.writestr("Tom Vidal_14/photo.jpg", b"")
    yield "roll-data", laptop.lead("data").session.screen
    yield (
        "roll-look-before",
        laptop.drop_named({"tablet-2.zip": tablet.backup(), "portal.zip": portal.getvalue()}).session.screen,
    )
    yield "roll-added", laptop.add().session.screen
    yield "roll-bin", laptop.lead("bin").session.screen
    yield "roll-groups", laptop.lead("groups").session.screen
    yield "roll-work", press(laptop.work_of("Chloé"), "tick_all").session.screen
    yield "roll-july", press(laptop.lead("groups"), "end_year", "agree").session.screen
