"""What each role is called, on a label and in a sentence.

A role's article may change with its place in a sentence. So the common phrases are written out for
each role, `AT_START` and `MID_SENTENCE` are only ever subjects, and the rest take `AS_OBJECT`.
"""

from collections.abc import Iterable

from sessions.engine import listed, msg, msg_in

ROLE_NAMES = {
    "ghost": msg_in("ghost-and-catsle", "Ghost"),
    "bard": msg_in("ghost-and-catsle", "Bard"),
    "druid": msg_in("ghost-and-catsle", "Druid"),
    "knight": msg_in("ghost-and-catsle", "Knight"),
}
AT_START = {
    "ghost": msg_in("subject of a sentence", "The Ghost"),
    "bard": msg_in("subject of a sentence", "The Bard"),
    "druid": msg_in("subject of a sentence", "The Druid"),
    "knight": msg_in("subject of a sentence", "The Knight"),
}
MID_SENTENCE = {
    "ghost": msg_in("subject of a sentence", "the Ghost"),
    "bard": msg_in("subject of a sentence", "the Bard"),
    "druid": msg_in("subject of a sentence", "the Druid"),
    "knight": msg_in("subject of a sentence", "the Knight"),
}
AS_OBJECT = {
    # Translators: Leave the article out if it would vary.
    "ghost": msg_in("object, or after a preposition", "the Ghost"),
    # Translators: Leave the article out if it would vary.
    "bard": msg_in("object, or after a preposition", "the Bard"),
    # Translators: Leave the article out if it would vary.
    "druid": msg_in("object, or after a preposition", "the Druid"),
    # Translators: Leave the article out if it would vary.
    "knight": msg_in("object, or after a preposition", "the Knight"),
}
TURN_OF = {
    "ghost": msg("the Ghost’s turn"),
    "bard": msg("the Bard’s turn"),
    "druid": msg("the Druid’s turn"),
    "knight": msg("the Knight’s turn"),
}


def listed_at_start(roles: Iterable[str]) -> str:
    """Such as "The Druid and the Knight"."""
    first, *others = roles
    return listed([AT_START[first], *(MID_SENTENCE[role] for role in others)])
