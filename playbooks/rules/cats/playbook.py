"""The playbook format, shared by the built-in playbooks and a table's own."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from sessions.engine import Model, Name, Slug, msg
from sessions.engine.data import Line, Text

INJURED = "injured"
MOST_BOXES = 8
RULE_LENGTH = 1000
MOST_NAMES = 50
MOST_CHOICES = 12
MOST_FATES = 6
# Of talents, and of keys.
MOST_PICKS = 12
# These slugs become keys of mappings, where a template would take them for methods.
RESERVED_SLUGS = ("items", "keys", "values")

Portrait = Literal["acrocat", "bruiser", "dandy", "gremlin", "magus", "shadow", "wildcat", "stray"]
Boxes = Annotated[int, Field(ge=1, le=MOST_BOXES)]
Few = Annotated[int, Field(ge=0, le=20)]


def _check_length(text: str) -> str:
    if len(text) > RULE_LENGTH:
        raise ValueError(msg("it is longer than {most:,} characters", most=RULE_LENGTH))
    return text


def _not_reserved(slug: str) -> str:
    if slug in RESERVED_SLUGS:
        raise ValueError(msg("“{slug}” is reserved, so pick another slug", slug=slug))
    return slug


def _as_slug(value: object) -> object:
    return "-".join(value.lower().split()) if isinstance(value, str) else value


# A slug as someone might type it: "Sea legs" is `sea-legs`.
TypedSlug = Annotated[Slug, BeforeValidator(_as_slug)]
KeySlug = Annotated[TypedSlug, AfterValidator(_not_reserved)]
Rule = Annotated[Text, AfterValidator(_check_length)]
Choice = Annotated[Line, StringConstraints(min_length=1)]
Choices = Annotated[list[Choice], Field(max_length=MOST_CHOICES)]


class Fate(Model):
    """Something that a dying cat may choose."""

    slug: TypedSlug
    name: Name
    returns: bool = Field(description="The cat comes back, and erases one box.")
    human: bool = Field(False, description="It needs human help.")


class Cost(Model):
    coins: Few = 0
    hidden: Few = 0
    boxes: Few = Field(0, description="Boxes marked on the steady track.")


class Entry(Model):
    slug: TypedSlug
    name: Name
    text: Rule
    starred: bool = Field(False, description="Every cat of this playbook holds it.")
    spirits: bool = Field(False, description="A Wet cat is warned.")
    radio: bool = Field(False, description="A last box that jams the radio affects it.")


class Talent(Entry):
    cost: Cost = Cost()
    needs: Literal["marked_box", "last_box", "hidden_coin"] | None = None
    bonus: Few = Field(0, description="Bonus coins, when the player ticks it for a move.")
    pool: int | None = Field(None, ge=1, le=99, description="The pool at the start and on a rest.")
    fate: Fate | None = None
    choices: Choices = []
    effect: (
        Literal[
            "bonus_per_scar",
            "free_success",
            "free_signature",
            "two_fighting_goals",
            "extra_injury",
            "asks_mc",
            "once_a_scene",
            "summons",
            "more_summons",
            "possession",
            "spirit_flip",
            "den",
        ]
        | None
    ) = None


class Key(Entry):
    coins: Few
    injures: Few = Field(0, description="INJURED boxes that it marks.")
    pays_at_injury: Boxes | None = Field(None, description="Pays when play marks this box.")
    pays_on_fate: TypedSlug | None = Field(None, description="Pays when this fate is chosen.")


class Bond(Model):
    name: Name
    text: Rule
    their_text: Rule = Field(description="What the bond means for the other cat.")
    effect: Literal["faith", "step_in", "suggestion", "shared_focus", "advice"] | None = None


class Signature(Model):
    name: Name
    text: Rule
    most: int | None = Field(1, ge=1, le=20, description="Null takes any number of coins.")
    effect: Literal["hold", "hide", "alpha", "focus", "wary"] | None = None
    otherwise: Line = Field("", description="The price of leaving it empty.")
    questions: Choices = []


class Steady(Model):
    name: Name
    track: KeySlug
    boxes: Boxes
    state: Name = Field(description="What a cat with a full track is, in a word or two.")
    last_box: Rule
    effect: (
        Literal["always_in_harm", "no_human_help", "talents_off", "jammed", "backlash", "lost"]
        | None
    ) = None
    lost: Line = Field("", description="With the effect `lost`: where the cat ends up.")


class Playbook(Model):
    format: Literal["gray-city-playbook"]
    format_version: Literal[1] = 1
    slug: KeySlug
    name: Name
    blurb: Rule
    look: Rule = ""
    portrait: Portrait = "stray"
    names: list[Name] = Field([], max_length=MOST_NAMES)
    pool: int = Field(9, ge=1, le=99)
    scars: Few = Field(0, description="Scars at the start. With any, each return adds one.")
    prevail: Name
    signature: Signature
    steady: Steady
    injured_boxes: Boxes = 5
    fates: list[Fate] = Field(min_length=1, max_length=MOST_FATES)
    bond: Bond
    talents: list[Talent] = Field(min_length=1, max_length=MOST_PICKS)
    keys: list[Key] = Field(min_length=2, max_length=MOST_PICKS)

    @model_validator(mode="after")
    def _check_consistency(self) -> Self:
        fates = [*self.fates, *(talent.fate for talent in self.talents if talent.fate)]
        _check_unique_slugs("talents", self.talents)
        _check_unique_slugs("keys", self.keys)
        _check_unique_slugs("fates", fates)
        if self.steady.track == INJURED:
            raise ValueError(msg("“steady.track” cannot be “injured”, which is the other track"))
        if all(talent.starred for talent in self.talents):
            raise ValueError(msg("“talents” needs one without a star, for the player to pick"))
        if sum(key.starred for key in self.keys) > 2:
            raise ValueError(msg("“keys” has more than two stars, and a cat starts with two keys"))
        if all(fate.human for fate in self.fates):
            raise ValueError(msg("“fates” needs one that takes no human help"))
        for place, key in enumerate(self.keys):
            if key.pays_on_fate and key.pays_on_fate not in [fate.slug for fate in fates]:
                raise ValueError(
                    msg(
                        "“keys.{place}.pays_on_fate” names none of the playbook’s fates",
                        place=place,
                    )
                )
            if (key.pays_at_injury or 0) > self.injured_boxes:
                raise ValueError(
                    msg("“keys.{place}.pays_at_injury” is past the last INJURED box", place=place)
                )
        for place, talent in enumerate(self.talents):
            if talent.effect in ("den", "spirit_flip") and len(set(talent.choices)) < 2:
                raise ValueError(
                    msg("“talents.{place}.choices” needs at least two for that effect", place=place)
                )
        return self

    def with_boxes(self, boxes: dict[str, int]) -> Self:
        """This playbook, for a cat whose tracks have these lengths."""
        if not boxes or boxes == self.tracks:
            return self
        lengths = self.tracks | boxes
        steady = self.steady.model_copy(update={"boxes": lengths[self.steady.track]})
        return self.model_copy(update={"steady": steady, "injured_boxes": lengths[INJURED]})

    @property
    def tracks(self) -> dict[str, int]:
        """Each track's length."""
        return {self.steady.track: self.steady.boxes, INJURED: self.injured_boxes}


def _check_unique_slugs(place: str, entries: Iterable[Entry | Fate]) -> None:
    seen = set()
    for entry in entries:
        if entry.slug in seen:
            raise ValueError(
                msg("“{place}” has the slug “{slug}” twice", place=place, slug=entry.slug)
            )
        seen.add(entry.slug)
