"""The stroke template that stands for a character."""

from functools import cache

from xiezi.charsets import narrow
from xiezi.data.templates import Template, load_templates

_templates = cache(load_templates)


def template_of(char: str) -> Template | None:
    """The first call reads the bundled templates, which takes about a second."""
    found = _templates().get(char) or _templates().get(narrow(char))
    return found[0] if found else None
