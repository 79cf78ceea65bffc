"""A playbook's nouns, in the forms that sentences need."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from playbooks.rules.cats import terms
from playbooks.rules.cats.library import built_in
from playbooks.rules.cats.view_types import BondView
from playbooks.rules.wording import the_playbook, your_bond
from sessions.engine.direction import isolate
from sessions.engine.messages import msg, with_commas

register = template.Library()

register.filter("the_playbook", the_playbook)
register.filter("your_bond", your_bond)


@register.filter
def track_name(track: str, playbook_slug: str) -> str:
    return terms.track(track, playbook_slug in built_in())


@register.filter
def condition_name(condition: str) -> str:
    return terms.CONDITION_NAMES[condition]


@register.filter
def as_bonds(bonds: list[BondView]) -> str:
    return with_commas(
        # Translators: A noun of any gender, such as “muse” or “rival”: use no article.
        msg("{name}’s {bond}", name=isolate(bond["name"]), bond=bond["kind"])
        for bond in bonds
    )


@register.filter
def linked_to(words: str, term: str) -> SafeString:
    return format_html('<a class="term" href="#term-{}">{}</a>', term, words)
