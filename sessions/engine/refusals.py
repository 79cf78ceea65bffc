"""The ways to say no. A refusal changes nothing, and its message is for a player to read."""

from sessions.engine.direction import in_order


class Refusal(Exception):
    status = 400
    code = "refused"

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message

    def as_json(self) -> dict[str, dict[str, str]]:
        return {"error": {"code": self.code, "message": in_order(self.message)}}


class Malformed(Refusal):
    status = 400
    code = "malformed"


class NoSeat(Refusal):
    status = 401
    code = "no_seat"


class NotYours(Refusal):
    status = 403
    code = "not_yours"


class WrongPassphrase(NotYours):
    code = "wrong_passphrase"


class NotFound(Refusal):
    status = 404
    code = "not_found"


class NoSuchTable(NotFound):
    """Counts as a wrong guess at a code."""


class WrongMethod(Refusal):
    status = 405
    code = "wrong_method"


class Overtaken(Refusal):
    status = 409
    code = "overtaken"


class TooLarge(Refusal):
    status = 413
    code = "too_large"


class AgainstTheRules(Refusal):
    status = 422
    code = "against_the_rules"


class TooFast(Refusal):
    status = 429
    code = "too_fast"

    def __init__(self, message: str, seconds: int) -> None:
        super().__init__(message)
        self.seconds = seconds


class Unavailable(Refusal):
    status = 503
    code = "unavailable"


class Damaged(Unavailable):
    code = "damaged"

    def __init__(self, message: str, cause: str) -> None:
        super().__init__(message)
        self.cause = cause


class NoRoom(Refusal):
    status = 507
    code = "no_room"


def refuse_if(reason: str | None) -> None:
    """For a rule that gives its reason as text, so that a button can show it too."""
    if reason:
        raise AgainstTheRules(reason)
