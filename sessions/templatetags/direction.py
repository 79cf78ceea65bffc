"""`|isolate` for a name or other typed text, and `|in_order` for a sentence that holds some."""

from django import template
from django.template.defaultfilters import stringfilter

from sessions.engine import direction

register = template.Library()

# They add no markup, so what `blocktranslate` has escaped is not escaped again.
register.filter("isolate", stringfilter(direction.isolate), is_safe=True)
register.filter("in_order", stringfilter(direction.in_order), is_safe=True)
