"""How a model's card tells its training writers apart without naming them."""

import hashlib
import re

_DIGEST = re.compile(r"#[0-9a-f]{12}")


def writer_digest(name: str) -> str:
    """Return what a card holds in place of a writer's name. A digest is returned as it is."""
    if _DIGEST.fullmatch(name):
        return name
    return "#" + hashlib.sha256(name.encode(errors="surrogatepass")).hexdigest()[:12]
