"""A small page that leads into the one file beside it, as a file on disk has no address that can be handed out."""

from html import escape

STYLE = "body {max-width: 34em; margin: 15vh auto; padding: 0 1em; font: 1.4rem/1.5 system-ui, sans-serif}"


def launcher(language: str, title: str, address: str, if_alone: str) -> str:
    """It opens `address`, such as "six-qui-prend.html#fr/", or says `if_alone` if that file is missing.

    A page on disk may not fetch another, but it may try to load it as a script. That runs nothing, and tells.
    """
    file = address.partition("#")[0]
    return f"""<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>{STYLE}</style>
<main>
<h1>{escape(title)}</h1>
<p>{escape(if_alone)}</p>
</main>
<script>document.querySelector("p").hidden = true</script>
<script src="{escape(file)}" data-address="{escape(address)}"
  onload="location.replace(this.dataset.address)" onerror="document.querySelector('p').hidden = false"></script>
"""
