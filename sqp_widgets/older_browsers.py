"""The style sheets are written once, for today's browsers. This rewrites them for the oldest that we support."""

import re


def prefixed(css: str) -> str:
    """Chrome before 120 knows only `-webkit-mask`, and Safari only `-webkit-user-select`."""
    return re.sub(r"(?<=[\s{;])(?:mask|mask-\w+|user-select): [^;}]+", r"-webkit-\g<0>; \g<0>", css)


def without_containers(css: str) -> str:
    """For a screen that fills its window: iPadOS 15 can measure the window, but not a container."""
    css = re.sub(r"@container([^{]+)", lambda query: "@media" + query[1].replace(" or ", ", "), css)
    css = re.sub(r"container-type: [\w-]+;", "", css)
    return re.sub(r"(?<=\d)cqw\b", "vw", css)
