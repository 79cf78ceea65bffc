"""Version 0.1.0 logged a correction without the numbers before and after, so it stays English."""

from sessions.engine import Facts
from sessions.engine.log_lines import keep_english


def upgrade_facts(type_name: str, old: Facts) -> Facts:
    if type_name != "adjust":
        return old
    sentence = "{who} corrected {name}’s {what} by {change}".format_map(old)
    return keep_english(old, sentence, "{name}’s {what} {change}".format_map(old))
