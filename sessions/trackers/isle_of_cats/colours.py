"""Each phrase with a colour in it, written out, since a colour may have to agree with its noun."""

from collections.abc import Callable

from sessions.engine import msg, msg_in, plural

COLOUR_TITLES = {
    "blue": msg("Blue"),
    "green": msg("Green"),
    "red": msg("Red"),
    "purple": msg("Purple"),
    "orange": msg("Orange"),
}
COLOUR_LETTERS = {
    # Translators: One letter on a tile. The five colours need five different letters.
    "blue": msg_in("letter for blue", "B"),
    # Translators: One letter on a tile. The five colours need five different letters.
    "green": msg_in("letter for green", "G"),
    # Translators: One letter on a tile. The five colours need five different letters.
    "red": msg_in("letter for red", "R"),
    # Translators: One letter on a tile. The five colours need five different letters.
    "purple": msg_in("letter for purple", "P"),
    # Translators: One letter on a tile. The five colours need five different letters.
    "orange": msg_in("letter for orange", "O"),
}
BOAT_NAMES = {
    "blue": msg("blue boat"),
    "green": msg("green boat"),
    "red": msg("red boat"),
    "purple": msg("purple boat"),
    "fifth": msg("fifth boat"),
    "sixth": msg("sixth boat"),
}
THE_BOATS = {
    "blue": msg("the blue boat"),
    "green": msg("the green boat"),
    "red": msg("the red boat"),
    "purple": msg("the purple boat"),
    "fifth": msg("the fifth boat"),
    "sixth": msg("the sixth boat"),
}
TILE_NAMES: dict[tuple[str, str | None], str] = {
    ("cat", "blue"): msg("blue cat"),
    ("cat", "green"): msg("green cat"),
    ("cat", "red"): msg("red cat"),
    ("cat", "purple"): msg("purple cat"),
    ("cat", "orange"): msg("orange cat"),
    ("kitten", "blue"): msg("blue kitten"),
    ("kitten", "green"): msg("green kitten"),
    ("kitten", "red"): msg("red kitten"),
    ("kitten", "purple"): msg("purple kitten"),
    ("kitten", "orange"): msg("orange kitten"),
    ("cat", None): msg_in("isle-of-cats", "cat"),
    ("kitten", None): msg_in("isle-of-cats", "kitten"),
    ("beast", None): msg_in("isle-of-cats", "beast"),
    ("treasure", None): msg_in("isle-of-cats", "treasure"),
}
THE_TILES: dict[tuple[str, str | None], str] = {
    ("cat", "blue"): msg("the blue cat"),
    ("cat", "green"): msg("the green cat"),
    ("cat", "red"): msg("the red cat"),
    ("cat", "purple"): msg("the purple cat"),
    ("cat", "orange"): msg("the orange cat"),
    ("kitten", "blue"): msg("the blue kitten"),
    ("kitten", "green"): msg("the green kitten"),
    ("kitten", "red"): msg("the red kitten"),
    ("kitten", "purple"): msg("the purple kitten"),
    ("kitten", "orange"): msg("the orange kitten"),
    ("cat", None): msg_in("isle-of-cats", "the cat"),
    ("kitten", None): msg("the kitten"),
    ("beast", None): msg("the beast"),
    ("treasure", None): msg("the treasure"),
}
MAP_NAMES = {
    "blue": msg("blue map"),
    "green": msg("green map"),
    "red": msg("red map"),
    "purple": msg("purple map"),
    "orange": msg("orange map"),
}
ICON_NAMES = {
    "blue": msg("blue icon"),
    "green": msg("green icon"),
    "red": msg("red icon"),
    "purple": msg("purple icon"),
    "orange": msg("orange icon"),
}
FAMILIES: dict[str, Callable[[int], str]] = {
    "blue": lambda n: plural("A family of {count} blue cat", "A family of {count} blue cats", n),
    "green": lambda n: plural("A family of {count} green cat", "A family of {count} green cats", n),
    "red": lambda n: plural("A family of {count} red cat", "A family of {count} red cats", n),
    "purple": lambda n: plural(
        "A family of {count} purple cat", "A family of {count} purple cats", n
    ),
    "orange": lambda n: plural(
        "A family of {count} orange cat", "A family of {count} orange cats", n
    ),
}
ICON_OUTCOMES: dict[tuple[str, str], str] = {
    ("friends", "blue"): msg("Blue icon: friends with the blue family"),
    ("friends", "green"): msg("Green icon: friends with the green family"),
    ("friends", "red"): msg("Red icon: friends with the red family"),
    ("friends", "purple"): msg("Purple icon: friends with the purple family"),
    ("friends", "orange"): msg("Orange icon: friends with the orange family"),
    ("no_cat", "blue"): msg("Blue icon: no blue cat touches its square"),
    ("no_cat", "green"): msg("Green icon: no green cat touches its square"),
    ("no_cat", "red"): msg("Red icon: no red cat touches its square"),
    ("no_cat", "purple"): msg("Purple icon: no purple cat touches its square"),
    ("no_cat", "orange"): msg("Orange icon: no orange cat touches its square"),
    ("no_family", "blue"): msg("Blue icon: the cat beside it is in no family"),
    ("no_family", "green"): msg("Green icon: the cat beside it is in no family"),
    ("no_family", "red"): msg("Red icon: the cat beside it is in no family"),
    ("no_family", "purple"): msg("Purple icon: the cat beside it is in no family"),
    ("no_family", "orange"): msg("Orange icon: the cat beside it is in no family"),
    ("colour_taken", "blue"): msg("Blue icon: the beast already has blue friends"),
    ("colour_taken", "green"): msg("Green icon: the beast already has green friends"),
    ("colour_taken", "red"): msg("Red icon: the beast already has red friends"),
    ("colour_taken", "purple"): msg("Purple icon: the beast already has purple friends"),
    ("colour_taken", "orange"): msg("Orange icon: the beast already has orange friends"),
}
