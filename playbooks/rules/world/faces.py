"""The ready-made portraits: a file for each in `static/gray-city/world/faces/`."""

import zlib
from typing import Literal, get_args

from playbooks.rules.cats.playbook import Portrait
from sessions.engine import msg_in

Cats = Literal["tabby", "calico", "siamese", "ginger", "elder"]
Dogs = Literal["hound", "terrier", "mastiff"]
Birds = Literal["crow", "pigeon", "owl"]
Rats = Literal["rat", "white-rat", "old-rat"]
Humans = Literal["child", "catcher", "granny"]
Spirits = Literal["wisp", "mask", "lantern"]
Face = Literal[Portrait, Cats, "royal", Dogs, Birds, Rats, Humans, Spirits, "blank"]

Kind = Literal["cat", "dog", "bird", "rat", "human", "spirit", "sovereign"]
KINDS: dict[Kind, tuple[Face, ...]] = {
    "cat": get_args(Cats),
    "dog": get_args(Dogs),
    "bird": get_args(Birds),
    "rat": get_args(Rats),
    "human": get_args(Humans),
    "spirit": get_args(Spirits),
    "sovereign": ("royal",),
}

FACE_NAMES: dict[Face, str] = {
    "acrocat": msg_in("gray-city", "Acrocat"),
    "bruiser": msg_in("gray-city", "Bruiser"),
    "dandy": msg_in("gray-city", "Dandy"),
    "gremlin": msg_in("gray-city", "Gremlin"),
    "magus": msg_in("gray-city", "Magus"),
    "shadow": msg_in("gray-city", "Shadow"),
    "wildcat": msg_in("gray-city", "Wildcat"),
    # Translators: A cat, as are Tabby, Calico, Siamese, Ginger, Elder and Royal.
    "stray": msg_in("a ready-made portrait", "Stray"),
    "tabby": msg_in("a ready-made portrait", "Tabby"),
    "calico": msg_in("a ready-made portrait", "Calico"),
    "siamese": msg_in("a ready-made portrait", "Siamese"),
    "ginger": msg_in("a ready-made portrait", "Ginger"),
    "elder": msg_in("a ready-made portrait", "Elder"),
    "royal": msg_in("a ready-made portrait", "Royal"),
    "hound": msg_in("a ready-made portrait", "Hound"),
    "terrier": msg_in("a ready-made portrait", "Terrier"),
    "mastiff": msg_in("a ready-made portrait", "Mastiff"),
    "crow": msg_in("a ready-made portrait", "Crow"),
    "pigeon": msg_in("a ready-made portrait", "Pigeon"),
    "owl": msg_in("a ready-made portrait", "Owl"),
    "rat": msg_in("a ready-made portrait", "Rat"),
    "white-rat": msg_in("a ready-made portrait", "White rat"),
    "old-rat": msg_in("a ready-made portrait", "Old rat"),
    "child": msg_in("a ready-made portrait", "Child"),
    # Translators: A human who catches animals.
    "catcher": msg_in("a ready-made portrait", "Catcher"),
    "granny": msg_in("a ready-made portrait", "Granny"),
    # Translators: A small ghostly light.
    "wisp": msg_in("a ready-made portrait", "Wisp"),
    "mask": msg_in("a ready-made portrait", "Mask"),
    "lantern": msg_in("a ready-made portrait", "Lantern"),
    # Translators: Empty paper.
    "blank": msg_in("a ready-made portrait", "Blank"),
}


def unchosen_face(character_id: str, is_spirit: bool) -> Face:
    """It follows from the id, so it holds still and needs no storing."""
    faces = KINDS["spirit" if is_spirit else "cat"]
    return faces[zlib.crc32(character_id.encode()) % len(faces)]
