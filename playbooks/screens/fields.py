from sessions.engine import View


def only(view: View, *fields: str) -> View:
    """A region that is given only what it shows is seldom rendered again."""
    return {field: view[field] for field in fields}
