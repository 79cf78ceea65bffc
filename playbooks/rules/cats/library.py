"""The playbooks that come with the game."""

from functools import cache

from companion.paths import FIXTURES
from playbooks.rules.cats.playbook import Playbook
from sessions.engine import View


@cache
def built_in() -> dict[str, Playbook]:
    files = sorted((FIXTURES / "playbooks").glob("*.json"))
    playbooks = (Playbook.model_validate_json(file.read_bytes()) for file in files)
    return {playbook.slug: playbook for playbook in playbooks}


def playbook_in(view: View, slug: str) -> Playbook:
    """For screens, which have a view and no state."""
    return built_in().get(slug) or Playbook.model_validate(view["homebrew"][slug])
