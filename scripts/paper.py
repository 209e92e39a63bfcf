"""Make the ready-made packs, which the lessons' sheets are cut from: `python -m scripts.paper`."""

from workshop.storage.kit import SHIPPED, pack_name
from workshop.support.locales import LANGUAGES, speaking
from workshop.teaching.printables import pack

if __name__ == "__main__":
    for language in LANGUAGES:
        with speaking(language):
            (SHIPPED / pack_name()).write_bytes(pack())
