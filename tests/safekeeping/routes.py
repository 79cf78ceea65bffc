from django.urls import URLResolver, get_resolver


def routes(resolver=None, prefix="/"):
    """Every address that Django answers, such as `/t/<code>/`."""
    for pattern in (resolver or get_resolver()).url_patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern, f"{prefix}{pattern.pattern}")
        else:
            yield f"{prefix}{pattern.pattern}"
