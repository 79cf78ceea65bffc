"""The map in words: its pawns and rooms, what happens there, and what it asks."""

from collections.abc import Iterable

from sessions.engine import Facts, filled, msg, msg_in, sentences
from sessions.trackers.ghost_and_catsle import names

AT_START = names.AT_START | {
    "human_bard": msg_in("subject of a sentence", "The human bard"),
    "human_druid": msg_in("subject of a sentence", "The human druid"),
    "human_knight": msg_in("subject of a sentence", "The human knight"),
}
MID_SENTENCE = names.MID_SENTENCE | {
    "human_bard": msg_in("subject of a sentence", "the human bard"),
    "human_druid": msg_in("subject of a sentence", "the human druid"),
    "human_knight": msg_in("subject of a sentence", "the human knight"),
}
AS_OBJECT = names.AS_OBJECT | {
    # Translators: Leave the article out if it would vary.
    "human_bard": msg_in("object, or after a preposition", "the human bard"),
    # Translators: Leave the article out if it would vary.
    "human_druid": msg_in("object, or after a preposition", "the human druid"),
    # Translators: Leave the article out if it would vary.
    "human_knight": msg_in("object, or after a preposition", "the human knight"),
}
LABELS = names.ROLE_NAMES | {
    "human_bard": msg("Human bard"),
    "human_druid": msg("Human druid"),
    "human_knight": msg("Human knight"),
}
# The word "room" stays in each sentence, where a translation can inflect it.
ROOM_NUMBERS = {
    "grey": msg_in("a room’s number and colour", "{room} (grey)"),
    "red": msg_in("a room’s number and colour", "{room} (red)"),
    "orange": msg_in("a room’s number and colour", "{room} (orange)"),
    "yellow": msg_in("a room’s number and colour", "{room} (yellow)"),
    "green": msg_in("a room’s number and colour", "{room} (green)"),
    "blue": msg_in("a room’s number and colour", "{room} (blue)"),
    "purple": msg_in("a room’s number and colour", "{room} (purple)"),
    "brown": msg_in("a room’s number and colour", "{room} (brown)"),
}
EVENTS = {
    # The action's own line has told of the noise. The map marks where it was.
    "noise": "",
    "fell": msg("Something fell in room {room}."),
    "came": msg("{pawn} came to room {room}."),
    "stayed": msg("{pawn} is there already."),
    "unheard": msg("No human has a way there."),
    "went": msg("{pawn} went to room {room}."),
    "scolded": msg("{pawn} was scolded, and lost a Home Point."),
    "defended": msg("{pawn} was defended by its human."),
    "spared": msg("{pawn} cannot be scolded twice in a turn."),
    "thrown_out": msg("{pawn} was scolded and thrown out."),
    "dropped": msg("{pawn} dropped what it carried."),
    "landed": msg("{pawn} landed outside room {room}."),
    "cats_gathered": msg("Every cat inside is now in room {room}."),
    "humans_gathered": msg("Every human is now in room {room}."),
    "door_blocked": msg("A door of room {room} is blocked."),
    "room_closed": msg("The Ghost cannot enter room {room}."),
    "cats_won": msg("The bagpipes reached the human bard. The cats win."),
    "ghost_won": msg("The Ghost wins."),
}
QUESTIONS = {
    "who_comes": msg("It is a tie. Choose which human comes, and to which room."),
    "who_is_scolded": msg("The Ghost chooses which cat is scolded."),
    "where_cat_lands": msg("Where does {pawn} land? Tap a marked wall."),
    "which_door": msg("Which door does the armour block? Tap it."),
    "where_it_falls": msg("Where does the object fall? Tap a room."),
    "where_ghost_goes": msg("Where does the Ghost go? Tap a marked room."),
    "which_human": msg("Which human moves?"),
    "which_nearest_human": msg("These humans are equally near. Which one moves?"),
    "where_human_goes": msg("Where does {pawn} go? Tap a marked room."),
}


def room_number(facts: Facts) -> str:
    return filled(ROOM_NUMBERS[facts["colour"]], facts)


def event_line(event: Facts) -> str:
    return filled(
        EVENTS[event["kind"]], {"pawn": AT_START[event["pawn"]], "room": room_number(event)}
    )


def events_told(events: Iterable[Facts]) -> str:
    return sentences(*map(event_line, events))
