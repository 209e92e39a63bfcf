"""A PDF that a page or a notebook offers to download."""

from base64 import b64encode
from dataclasses import dataclass
from html import escape


@dataclass
class PdfLink:
    """The file is in the link, as a kernel's folder has no address that holds on every server."""

    name: str
    content: bytes

    @property
    def url(self) -> str:
        return f"data:application/pdf;base64,{b64encode(self.content).decode()}"

    def _repr_html_(self) -> str:
        return f'<a download="{escape(self.name)}" href="{self.url}">{escape(self.name)}</a>'

    def __repr__(self) -> str:
        return self.name
