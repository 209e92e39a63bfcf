"""What the leader reads in the one file's page: the guide, the five lessons and the printed pack."""

import re
from html import escape

import mistune

from sqp_widgets.print.link import PdfLink
from workshop.storage import kit
from workshop.support.locales import language, t, typeset


def pack_link() -> str:
    pack = PdfLink(f"six-qui-prend.{language()}.pdf", (kit.SHIPPED / kit.pack_name()).read_bytes())
    return f'<a class="action" download="{pack.name}" href="{pack.url}">{escape(t("web.page.pack"))}</a>'


def article(place: str) -> str:
    """A link to another file of the kit would lead nowhere, so only its words stay."""
    name = kit.guide_name() if place == "guide" else t("five_lessons.page")
    source = (kit.SHIPPED / name).read_text(encoding="utf-8").replace("- [ ] ", "- ")
    source = re.sub(r" ?\[[^]]*\]\(facilitator_guide[\w.]*\)\.?", "", source)
    source = source.replace(f"]({t('five_lessons.page')})", f"](#{language()}/five_lessons)")
    source = re.sub(r"\[([^]]*)\]\((?!https://|#\w+/)[^)]*\)", r"\1", source)
    text = mistune.create_markdown(plugins=["table"])(typeset(source, language()))
    back = f'<a class="action" href="#{language()}/leader">← {escape(t("web.leader.title"))}</a>'
    pack = f'<button class="action" data-pack>{escape(t("web.page.pack"))}</button>'
    return f"<nav>{back}{pack}</nav>{text}"


def credits(licences: str) -> str:
    return f'<details lang="en"><summary>Licences</summary><pre>{escape(licences)}</pre></details>'
