"""A cat's file."""

from typing import Literal

from pydantic import Field

from playbooks.rules.cats.checks import check_against
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.likeness import Likeness, likeness_of
from playbooks.rules.cats.playbook import Playbook, Portrait, TypedSlug
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.cats.state import Cat, Coins, Conditions, Marked, OwnBoxes
from playbooks.rules.wording import the_playbook
from sessions import files
from sessions.engine import (
    AgainstTheRules,
    Line,
    Model,
    Name,
    NotFound,
    Slug,
    Text,
    msg,
)


class CatFile(Model):
    """The sheet, without whatever belongs to one table: its player and its moves."""

    format: Literal["gray-city-cat"] = "gray-city-cat"
    format_version: Literal[1, 2] = 2
    name: Name
    playbook: TypedSlug
    portrait: Portrait
    look: Line = ""
    notes: Text = ""
    talents: list[TypedSlug] = Field(max_length=12)
    keys: list[TypedSlug] = Field(max_length=12)
    den: list[Line] = Field([], max_length=2)
    pool: Coins
    held: Coins = 0
    hidden: Coins = 0
    scars: Coins = 0
    unsealed: bool = False
    tracks: dict[TypedSlug, Marked] = Field(max_length=2)
    own_boxes: OwnBoxes = {}
    conditions: Conditions = Conditions()
    homebrew: Playbook | None = None
    # Format 2 adds these.
    bond_name: Line = ""
    faith: bool = True
    drawing: Likeness = Likeness()
    id: Slug | None = Field(None, description="By this a table knows the cat when it comes back.")

    def as_cat(self, playbook: Playbook) -> Cat:
        cat = Cat(order=0, seat=None, **self.model_dump(include=SHEET_FIELDS))
        try:
            check_against(playbook, cat)
        except ValueError as fault:
            raise AgainstTheRules(msg("{fault}.", fault=fault.args[0])) from None
        return cat

    @property
    def own_playbook(self) -> Playbook | None:
        if self.playbook in built_in():
            return built_in()[self.playbook]
        return self.homebrew if self.homebrew and self.homebrew.slug == self.playbook else None


SHEET_FIELDS = CatFile.model_fields.keys() & Cat.model_fields.keys()


def file_of(sheet: Sheet, photo: str = "") -> CatFile:
    city, cat = sheet.city, sheet.cat
    fields = cat.model_dump(include=SHEET_FIELDS)
    if cat.bond:
        fields["bond_name"] = city.cats[cat.bond].name
    drawing = likeness_of(city, sheet.id, photo)
    return CatFile(homebrew=city.homebrew.get(cat.playbook), drawing=drawing, id=sheet.id, **fields)


def missing_playbook(file: CatFile) -> NotFound:
    return NotFound(
        msg(
            "“playbook” is “{playbook}”, which is neither built in nor in the file.",
            playbook=file.playbook,
        )
    )


def _describe_cat(file: CatFile) -> str:
    if (playbook := file.own_playbook) is None:
        raise missing_playbook(file)
    name = file.as_cat(playbook).name
    # Translators: The playbook comes with its article: “the Bruiser”.
    return msg("{name}, {playbook}", name=name, playbook=the_playbook(playbook.name))


CAT = files.register(
    files.Kind(
        "gray-city-cat",
        msg("a cat"),
        CatFile,
        version=2,
        describe=_describe_cat,
        belongs=msg("Join or start a Gray City table, and there tap “A cat from a file”."),
    )
)
