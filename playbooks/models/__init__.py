from playbooks.models import cats, story, world

__all__ = ["cats", "story", "world"]
