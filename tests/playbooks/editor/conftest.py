from tests.playbooks.cats.conftest import ana, mc

__all__ = ["ana", "mc"]
