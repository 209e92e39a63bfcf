"""Make the ready-made packs and the five lessons' pages, which the guides link to: `python -m scripts.paper`."""

from workshop.storage.kit import SHIPPED, pack_name
from workshop.support.locales import LANGUAGES, speaking, t
from workshop.teaching.five_lessons import markdown
from workshop.teaching.printables import pack

if __name__ == "__main__":
    for code in LANGUAGES:
        with speaking(code):
            (SHIPPED / pack_name()).write_bytes(pack())
            (SHIPPED / t("five_lessons.page")).write_bytes(markdown().encode())
