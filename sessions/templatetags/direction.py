"""`|isolate` for a name or other typed text, and `|in_order` for a sentence that holds some."""

from django import template
from django.template.defaultfilters import stringfilter

from sessions.engine import direction

register = template.Library()

register.filter("isolate", stringfilter(direction.isolate))
register.filter("in_order", stringfilter(direction.in_order))
