"""Reads what version 0.1.0 stored, whose log facts and kill causes held pieces of English."""

# Not translated: these entries stored their English, and read as they did.

from sessions.engine import Facts
from sessions.engine.log_lines import keep_english

# The sentence and undo label of each command whose facts have since changed shape.
_WORDING = {
    "adjust": ("{who} corrected {what}", "{change}"),
    "bank": ("{player} banked {face}", "{player}’s bank"),
    "build": ("Generator {number} stands at {place}", "Build at {place}"),
    "buy_item": ("{player} took {item}", "Take {item}"),
    "configure": ("{who} set {what}", "Settings"),
    "correct_attraction": ("{who} corrected {place}: it holds {holds}", "Correct {place}"),
    "correct_die": ("{who} {what}", "Correct a die"),
    "correct_player": ("{who} corrected {player}: {what}", "Correct {player}"),
    "defeat": ("Defeated: {ghost} at {place}", "Defeat at {place}"),
    "describe_attraction": (
        "Attraction {attraction} is {place}, and its generator costs {cost}",
        "Describe {place}",
    ),
    "describe_event": ("Event {level} {does} {dice}", "Describe Event {level}"),
    "describe_item": ("{was} is {name}, {kind}", "Describe {name}"),
    "discard": ("{player} discarded {faces}", "{player}’s discard"),
    "discard_item": ("{player} gave up {item}", "Give up {item}"),
    "ghost": ("{ghost} at {place} {ability}", "Card at {place}"),
    "move": ("{player} went to {place} for {faces}", "{player} to {place}"),
    "pass_die": ("{player} passed {face} to {to}", "Pass to {to}"),
    "place": ("{player} put {faces} on {target}{finished}", "Dice on {target}"),
    "reroll": ("{player} gave up a die to reroll{faces}", "{player}’s reroll"),
    "roll": ("{players} rolled {faces}", "{players}’s roll"),
    "use_item": ("{player} used {item}", "Use {item}"),
}
_ENDINGS = {None: "", "won": ". The park is saved", "lost": ". The park is lost"}
_KILL_CAUSES = {
    "its card": "card",
    "the usual": "usual",
    "the House": "house",
    "Event 2": "event_2",
    "the usual and its card": "usual_and_card",
    "the House and its card": "house_and_card",
    "Event 2 and its card": "event_2_and_card",
}


def upgrade_facts(type_name: str, facts: Facts) -> Facts:
    if type_name == "next_phase":
        return facts | {"phase": facts["phase"].lower()}
    if type_name not in _WORDING:
        return facts
    sentence, undo_label = (text.format_map(facts) for text in _WORDING[type_name])
    return keep_english(facts, sentence + _ENDINGS[facts["outcome"]], undo_label)


def kill_cause_as_slug(cause: object) -> object:
    """A validator, not a state upgrade, because undoing an old entry restores the English."""
    return _KILL_CAUSES.get(cause, cause) if isinstance(cause, str) else cause
