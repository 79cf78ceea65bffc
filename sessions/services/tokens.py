"""Table codes and seat tokens."""

import hashlib
import re
import secrets
import unicodedata

# No vowels, so that a code spells nothing, and no letter that passes for a digit.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def tidy_code(typed: str) -> str:
    return "".join(letter for letter in typed.upper() if letter.isalnum())[:12]


def code_in(pasted: str) -> str:
    """The code in whatever was put in the code box: itself, a link, or a whole invitation."""
    text = unicodedata.normalize("NFKC", pasted).upper()
    code = f"([{CODE_LETTERS}]{{{CODE_LENGTH}}})"
    found = re.search(f"/T/{code}", text) or re.search(rf"\b{code}\b", text, re.ASCII)
    return found[1] if found else tidy_code(text)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_stamp() -> str:
    return secrets.token_hex(8)


def new_uid() -> str:
    return secrets.token_hex(16)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
