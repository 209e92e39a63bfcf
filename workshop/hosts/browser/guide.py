"""What the leader reads in the one file's page: the guide and the printed pack."""

import re
from html import escape

import mistune

from sqp_widgets.print.link import PdfLink
from workshop.storage import kit
from workshop.support.locales import language, t, typeset

END = "<!-- The one file shows the guide as far as here. -->"


def pack_link() -> str:
    pack = PdfLink(f"six-qui-prend.{language()}.pdf", (kit.SHIPPED / kit.pack_name()).read_bytes())
    return f'<a class="action" download="{pack.name}" href="{pack.url}">{escape(t("web.page.pack"))}</a>'


def article() -> str:
    """Less what is for the installed kit. A link to another file would lead nowhere, so only its words stay."""
    source = (kit.SHIPPED / kit.guide_name()).read_text(encoding="utf-8").partition(END)[0].replace("- [ ] ", "- ")
    source = re.sub(r" ?\[[^]]*\]\(facilitator_guide[^)]*\)\.?", "", source)
    source = re.sub(r"\[([^]]*)\]\((?!https://)[^)]*\)", r"\1", source)
    text = mistune.create_markdown(plugins=["table"])(typeset(source, language()))
    back = f'<a class="action" href="#{language()}/leader">← {escape(t("web.leader.title"))}</a>'
    pack = f'<button class="action" data-pack>{escape(t("web.page.pack"))}</button>'
    return f"<nav>{back}{pack}</nav>{text}"


def credits(licences: str) -> str:
    return f'<details lang="en"><summary>Licences</summary><pre>{escape(licences)}</pre></details>'
