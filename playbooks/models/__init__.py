from playbooks.models import cats, playbooks, story, world

__all__ = ["cats", "playbooks", "story", "world"]
