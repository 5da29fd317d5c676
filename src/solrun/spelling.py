"""Matching a name as it was typed with the name that was meant."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


def as_typed(text: str) -> str:
    """Under an ASCII locale, what was typed in UTF-8 arrives undecoded."""
    with suppress(UnicodeError):
        return text.encode(errors="surrogateescape").decode()
    return text


@lru_cache(maxsize=1 << 15)
def folded(name: str) -> str:
    """A name without the differences of case, width, kana and punctuation that typing brings."""
    plain = unicodedata.normalize("NFKC", as_typed(name)).casefold().translate(_KATAKANA)
    return re.sub(r"[\W_]", "", plain)


def without_genre(name: str) -> str:
    """Players add the word for patience to a name that lacks it, as in "Spider Solitaire"."""
    return re.sub(r"(?<=\w)([ -](solitaire|patience)|[ ・]?ソリティア)$", "", name, flags=re.I)


def nearest_names(name: str, known: dict[str, str]) -> list[str]:
    """`known` has what to suggest for each name."""
    from difflib import get_close_matches

    by_folded = {folded(key): value for key, value in known.items()}
    close = get_close_matches(folded(name), by_folded, n=3)
    close += [key for key in by_folded if len(folded(name)) > 2 and folded(name) in key]
    return list(dict.fromkeys(by_folded[key] for key in close))[:3]
