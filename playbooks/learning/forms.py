"""How each term is written in a sentence, so that it can be found there and underlined.

A language lists as many forms as it needs. A form with a capital is matched exactly.
"""

import re

from sessions.engine import Message, msg_in

# By the term's id in `fixtures/terms.json`.
OF_TERMS = {
    # Translators: List each form that your texts use: plurals, cases, genders. No articles.
    "mc": msg_in("every form to underline, with commas between", "MC"),
    "playbook": msg_in("every form to underline, with commas between", "playbook, playbooks"),
    # Translators: The noun: a risky action.
    "move": msg_in("every form to underline, with commas between", "move, moves"),
    # Translators: The coins that a cat has.
    "pool": msg_in("every form to underline, with commas between", "pool"),
    # Translators: The side of a coin.
    "head": msg_in("every form to underline, with commas between", "heads, a head, one head"),
    "bonus": msg_in("every form to underline, with commas between", "bonus coin, bonus coins"),
    "harm": msg_in("every form to underline, with commas between", "harm’s way"),
    "worse": msg_in("every form to underline, with commas between", "worse outcome"),
    # Translators: What earns a cat coins.
    "key": msg_in("every form to underline, with commas between", "key, keys"),
    "talent": msg_in("every form to underline, with commas between", "talent, talents"),
    # Translators: The boxes on a sheet, and their rows.
    "box": msg_in("every form to underline, with commas between", "box, boxes, tracks"),
    "injured": msg_in("every form to underline, with commas between", "INJURED"),
    "dying": msg_in("every form to underline, with commas between", "dying"),
    # Translators: A pause to recover.
    "rest": msg_in("every form to underline, with commas between", "rest"),
    "condition": msg_in("every form to underline, with commas between", "condition, conditions"),
    "bond": msg_in("every form to underline, with commas between", "bond, bonds"),
    "scene": msg_in("every form to underline, with commas between", "scene"),
    "prologue": msg_in("every form to underline, with commas between", "prologue"),
    "spirits": msg_in(
        "every form to underline, with commas between",
        "spirit, spirits, secret world, spirit lands",
    ),
    "catchers": msg_in("every form to underline, with commas between", "Catchers"),
}

# A built-in playbook's bond, and what a full track makes of its cat.
_OF_PLAYBOOKS = (
    msg_in("every form to underline, with commas between", "admirer"),
    msg_in("every form to underline, with commas between", "conspirator"),
    msg_in("every form to underline, with commas between", "liberator"),
    msg_in("every form to underline, with commas between", "muse"),
    msg_in("every form to underline, with commas between", "protégé"),
    msg_in("every form to underline, with commas between", "rival"),
    msg_in("every form to underline, with commas between", "tether"),
    msg_in("every form to underline, with commas between", "bedraggled"),
    msg_in("every form to underline, with commas between", "cornered"),
    msg_in("every form to underline, with commas between", "grim powers stir"),
    msg_in("every form to underline, with commas between", "overwhelmed"),
    msg_in("every form to underline, with commas between", "wisp"),
)
# By their English.
OF_PLAYBOOKS: dict[str, str] = {words: words for words in _OF_PLAYBOOKS}

# By the effect of a playbook's special option.
OF_COINS = {
    "hold": msg_in("every form to underline, with commas between", "held coin, held coins"),
    "hide": msg_in("every form to underline, with commas between", "hidden coin, hidden coins"),
}


def spellings(words: str) -> list[str]:
    """In the reader's language. A name that is not from the lists above is one form."""
    if isinstance(words, Message) and words.context == OF_TERMS["mc"].context:
        return [form.strip() for form in re.split("[,،、，]", str(words)) if form.strip()]
    return [str(words)]
