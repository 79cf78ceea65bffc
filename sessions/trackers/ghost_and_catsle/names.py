"""What each role is called, on a label and in a sentence."""

from collections.abc import Iterable

from sessions.engine import listed, msg

ROLE_NAMES = {
    "ghost": msg("Ghost"),
    "bard": msg("Bard"),
    "druid": msg("Druid"),
    "knight": msg("Knight"),
}
AT_START = {
    "ghost": msg("The Ghost"),
    "bard": msg("The Bard"),
    "druid": msg("The Druid"),
    "knight": msg("The Knight"),
}
MID_SENTENCE = {
    "ghost": msg("the Ghost"),
    "bard": msg("the Bard"),
    "druid": msg("the Druid"),
    "knight": msg("the Knight"),
}


def listed_at_start(roles: Iterable[str]) -> str:
    """Such as "The Druid and the Knight"."""
    first, *others = roles
    return listed([AT_START[first], *(MID_SENTENCE[role] for role in others)])
