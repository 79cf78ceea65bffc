"""The whole state of a Gray City table."""

from pydantic import Field

from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.playbook import Playbook
from playbooks.rules.cats.state import Cat, Serial
from playbooks.rules.desk.state import Desk
from playbooks.rules.record.state import Record
from playbooks.rules.story.state import Story
from playbooks.rules.whispers.state import MOST_WHISPERS, Letter
from playbooks.rules.world.state import World
from sessions.engine import CopyOnRead, Model, Slug, once

MOST_CATS = 60
MOST_WITH_RETIRED = 300
MOST_HOMEBREW = 12


class Settings(Model):
    solo: bool = Field(False, description="The table has no MC, and the host starts with a sheet.")
    keep_surplus: bool = Field(False, description="A rest never lowers a pool.")


class City(CopyOnRead):
    mc: Serial | None
    settings: Settings = Settings()
    # Undo can take a collection past the limit that commands keep: see `limits.py`.
    cats: dict[Slug, Cat] = Field({}, max_length=2 * MOST_WITH_RETIRED)
    homebrew: dict[Slug, Playbook] = Field({}, max_length=MOST_HOMEBREW)
    story: Story = Field(default_factory=Story)
    world: World = Field(default_factory=World)
    desk: Desk = Field(default_factory=Desk)
    record: Record = Field(default_factory=Record)
    whispers: dict[Slug, Letter] = Field({}, max_length=2 * MOST_WHISPERS)

    def playbook_of(self, cat: Cat) -> Playbook:
        playbook = built_in().get(cat.playbook) or self.homebrew[cat.playbook]
        return playbook.with_boxes(cat.own_boxes)

    @once
    def cats_in_order(self) -> list[tuple[str, Cat]]:
        return sorted(self.cats.items(), key=lambda pair: (pair[1].order, pair[0]))

    def cats_in_play(self) -> list[tuple[str, Cat]]:
        """Neither away nor retired."""
        return [(cat_id, cat) for cat_id, cat in self.cats_in_order() if cat.in_play]

    def cats_away(self) -> list[Cat]:
        return [cat for _, cat in self.cats_in_order() if cat.away and not cat.retired]
