"""The ready-made portraits: a file for each in `static/gray-city/world/faces/`."""

import zlib
from typing import Literal, get_args

from playbooks.rules.cats.playbook import Portrait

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


def unchosen_face(character_id: str, is_spirit: bool) -> Face:
    """It follows from the id, so it holds still and needs no storing."""
    faces = KINDS["spirit" if is_spirit else "cat"]
    return faces[zlib.crc32(character_id.encode()) % len(faces)]
