"""The leader's guide and the printed pack, as part of the one file's page."""

import re
from base64 import b64encode
from html import escape

import mistune

from workshop.storage import kit
from workshop.support.locales import language, t, typeset


def pack_link() -> str:
    url = f"data:application/pdf;base64,{b64encode((kit.SHIPPED / kit.pack_name()).read_bytes()).decode()}"
    name = f"six-qui-prend.{language()}.pdf"
    return f'<a class="action" download="{name}" href="{url}">{escape(t("web.page.pack"))}</a>'


def article() -> str:
    """A link to another file of the kit would lead nowhere, so only its words stay."""
    source = (kit.SHIPPED / kit.guide_name()).read_text(encoding="utf-8")
    source = re.sub(r" ?\[[^]]*\]\(facilitator_guide[\w.]*\)\.?", "", source)
    source = re.sub(r"\[([^]]*)\]\((?!https://)[^)]*\)", r"\1", source)
    text = mistune.create_markdown(plugins=["table"])(typeset(source.replace("- [ ] ", "- "), language()))
    back = f'<a class="action" href="#{language()}/leader">← {escape(t("web.leader.title"))}</a>'
    return f"<nav>{back}{pack_link()}</nav><p><i>{escape(t('web.page.about_commands'))}</i></p>{text}"


def credits(licences: str) -> str:
    return f"<summary>Licences</summary><pre>{escape(licences)}</pre>"
