"""A refusal as it goes over the wire."""

from rummy_engine.refusal import Refusal
from rummy_protocol.replies import Error
from rummy_protocol.wording import english
from rummy_server.limits.bucket import RateLimited


def error_for(refusal: Refusal, ref: int | None = None) -> Error:
    return Error(
        code=refusal.code,
        message=english(refusal.why),
        choices=refusal.choices,
        ref=ref,
        retry_after=refusal.retry_after if isinstance(refusal, RateLimited) else None,
        key=refusal.why.key,
        args=refusal.why.args,
    )
