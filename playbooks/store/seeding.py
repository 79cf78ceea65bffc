"""Filling the built-in playbooks' rows from `fixtures/playbooks`."""

import hashlib
import logging
from typing import Any

from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.core.exceptions import ValidationError
from django.db import IntegrityError

from playbooks import catalogue
from playbooks.models.edits import editing
from playbooks.models.playbooks import Catalogue
from playbooks.models.playbooks import Playbook as PlaybookRow
from playbooks.rules.cats import library
from playbooks.rules.cats.playbook import Playbook
from playbooks.store import playbooks

logger = logging.getLogger(__name__)


def seed(apps: Apps = installed_apps, **signal: Any) -> None:
    """Runs after every `migrate`. A playbook is overwritten only if its fixture has changed."""
    if "catalogue" not in apps.all_models["playbooks"]:
        return
    row, _ = Catalogue.objects.get_or_create(pk=catalogue.ROW)
    digests = {slug: _digest(playbook) for slug, playbook in library.shipped().items()}
    for slug, digest in digests.items():
        if row.seeded.get(slug) == digest:
            continue
        try:
            with editing([None]):
                _overwrite(library.shipped()[slug])
                Catalogue.objects.update(seeded=row.seeded | {slug: digest})
        except (IntegrityError, ValidationError) as error:
            # The server still starts, and tries again the next time.
            logger.warning(
                "The new %s playbook does not fit, so the old one stays: %s", slug, error
            )
        else:
            row.seeded[slug] = digest


def _digest(playbook: Playbook) -> str:
    """Without defaults, so that a new optional field changes nothing."""
    return hashlib.sha256(playbook.model_dump_json(exclude_defaults=True).encode()).hexdigest()


def _overwrite(playbook: Playbook) -> None:
    stored = PlaybookRow.objects.built_in().filter(slug=playbook.slug)
    with stored.being_edited():
        before = {row.slug: playbooks.from_row(row) for row in stored}
        playbooks.save(None, before, {playbook.slug: playbook})
