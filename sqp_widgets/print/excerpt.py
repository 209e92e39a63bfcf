"""Some chapters of a PDF that `Paper` wrote, as a PDF of their own. It needs no library."""

import re
from collections.abc import Iterable
from itertools import accumulate, pairwise


def _numbers(key: bytes, text: bytes) -> list[int]:
    """The numbers of the objects that an entry refers to."""
    entry = re.findall(rb"/%b (\[[^]]*|\d+ 0 R)" % key, text)[0]
    return [int(number) for number in re.findall(rb"(\d+) 0 R", entry)]


def excerpt(pdf: bytes, chapters: Iterable[str]) -> bytes:
    """`Paper` lists its chapters in the keywords, as "rules=3-4". The first object is the list of pages."""
    end = pdf.rindex(b"\nxref\n") + 1
    offsets = [int(offset) for offset in re.findall(rb"(\d{10}) 00000 n", pdf[end:])]
    objects = {number: pdf[start:stop] for number, (start, stop) in enumerate(pairwise([*offsets, end]), 1)}
    pages = _numbers(b"Kids", objects[1])
    wanted = []
    about = objects[_numbers(b"Info", pdf[end:])[0]]
    for chapter in chapters:
        first, last = re.findall(rb"\b%b=(\d+)-(\d+)" % chapter.encode(), about)[0]
        wanted += pages[int(first) - 1 : int(last)]

    for page in set(pages) - set(wanted):
        for number in (page, *_numbers(b"Contents", objects[page])):
            objects[number] = b"%d 0 obj\nnull\nendobj\n" % number
    kids = b" ".join(b"%d 0 R" % page for page in wanted)
    objects[1] = re.sub(rb"/Count \d+\n/Kids \[[^]]*", b"/Count %d\n/Kids [%b" % (len(wanted), kids), objects[1])

    *starts, table = accumulate(map(len, objects.values()), initial=offsets[0])
    lines = b"".join(b"%010d 00000 n \n" % start for start in starts)
    xref = b"xref\n0 %d\n0000000000 65535 f \n%b" % (len(objects) + 1, lines)
    trailer = pdf[pdf.rindex(b"trailer") : pdf.rindex(b"startxref")]
    return b"".join([pdf[: offsets[0]], *objects.values(), xref, trailer, b"startxref\n%d\n%%%%EOF\n" % table])
