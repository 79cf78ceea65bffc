"""What every action of a cat has in common."""

from typing import ClassVar

from pydantic import Field

from playbooks.rules.access import depend_on_cat, require_holder
from playbooks.rules.cats.sheet import Sheet
from playbooks.rules.city import City
from sessions.engine import AgainstTheRules, Command, Facts, Play, Slug, msg


class AboutCat(Command[City]):
    cat: Slug = Field(description="The cat's id.")

    def authorise(self, play: Play[City]) -> None:
        require_holder(play, self.cat)


class CatAction(AboutCat):
    # The cat's fields that the rule reads. A later change to one of them blocks undo.
    depends_on: ClassVar[tuple[str, ...]] = ()

    def apply(self, play: Play[City]) -> Facts:
        sheet = Sheet(play.state, self.cat)
        cat = sheet.cat
        if cat.retired:
            raise AgainstTheRules(msg("{name} has left the story.", name=cat.name))
        depend_on_cat(play, self.cat, "retired", "talents", "keys", *self.depends_on)
        play.depend_on(f"homebrew/{cat.playbook}")
        facts = self.act(play, sheet)
        cat.acted_at, cat.away = play.now, False
        return {"cat": self.cat, "name": cat.name, "built_in": sheet.is_built_in, **facts}

    def act(self, play: Play[City], sheet: Sheet) -> Facts:
        raise NotImplementedError
