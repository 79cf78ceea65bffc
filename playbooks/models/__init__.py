"""Gray City's rows. They are what the rules play by: see docs/models.md."""

from playbooks.models import campaign, cats, city, drafts, entries, moves, playbooks, story, world

__all__ = ["campaign", "cats", "city", "drafts", "entries", "moves", "playbooks", "story", "world"]
