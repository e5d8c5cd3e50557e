"""The stroke template that stands for a character."""

from functools import lru_cache

from xiezi.charsets import narrow
from xiezi.templates import Template, first_template


@lru_cache(maxsize=512)
def template_of(char: str) -> Template | None:
    return first_template(char) or first_template(narrow(char))
