"""Reads the log entries that version 0.1.0 stored, whose facts held pieces of English."""

# Not translated: these entries stored their English, and read as they did.

from sessions.engine import Facts
from sessions.engine.log_lines import keep_english

# These held their points as text, such as "12 points".
_WITH_POINTS = ("boat", "correct_line", "hand_in", "score_boat")
# The sentence and undo label of each other command whose facts have since changed shape.
_WORDING = {
    "add_card": ("{name}’s {card} is on the pad", "{name}’s {card}"),
    "count": ("{name} has {things}{instead}", "{name}’s {things}"),
    "lay_tile": ("{name}’s {tile} is aboard{treasure}", "Lay the {tile}"),
    "lift_tile": ("{who} lifted {name}’s {tile}", "Lift the {tile}"),
    "mark_icon": ("{name}’s beast: {icon} at {where}", "Beast: {icon}"),
    "remove_card": ("{who} rubbed out {name}’s {card}", "Rub out {card}"),
}


def upgrade_facts(type_name: str, facts: Facts) -> Facts:
    if type_name in _WITH_POINTS:
        return facts | {"points": int(facts["points"].split()[0])}
    if type_name in _WORDING:
        return keep_english(facts, *(text.format_map(facts) for text in _WORDING[type_name]))
    return facts
