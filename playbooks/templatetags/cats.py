"""A playbook's nouns, in the forms that sentences need."""

from django import template

from playbooks.rules.cats import terms
from playbooks.rules.cats.library import built_in
from playbooks.rules.wording import the_playbook, your_bond

register = template.Library()

register.filter("the_playbook", the_playbook)
register.filter("your_bond", your_bond)


@register.filter
def track_name(track: str, playbook_slug: str) -> str:
    return terms.track(track, playbook_slug in built_in())
