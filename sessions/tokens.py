"""Table codes and seat tokens."""

import hashlib
import secrets

# No vowels, so that a code spells nothing, and no letter that passes for a digit.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def tidy_code(typed: str) -> str:
    return "".join(letter for letter in typed.upper() if letter.isalnum())[:12]


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_stamp() -> str:
    return secrets.token_hex(8)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
