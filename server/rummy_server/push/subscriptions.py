"""Which subscriptions are accepted. A browser names the endpoint, and the server dials it."""

import re

from rummy_engine.phrases import phrase
from rummy_engine.refusal import Refusal
from rummy_protocol.errors import ErrorCode
from rummy_protocol.people import Subscription
from rummy_server.push import signing

HOSTS = (
    "fcm.googleapis.com",
    "android.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
)
HOST_ENDINGS = (".push.apple.com", ".notify.windows.com")
_AUTH_BYTES = 16
_UNCOMPRESSED_POINT_BYTES = 65

# So narrow that no two URL parsers can find different hosts in it.
_ENDPOINT = re.compile(
    r"https://(?P<host>(?:[a-z0-9-]{1,63}\.)+[a-z]+)(?::443)?/[\w.~%!$&'()*+,;=:@/?-]*",
    re.ASCII | re.IGNORECASE,
)


def check_subscription(subscription: Subscription) -> None:
    if not _is_at_a_push_service(subscription.endpoint):
        raise Refusal(ErrorCode.BAD_SUBSCRIPTION, phrase("push-unknown-service"))
    if not _has_good_keys(subscription):
        raise Refusal(ErrorCode.BAD_SUBSCRIPTION, phrase("push-bad-keys"))


def _is_at_a_push_service(endpoint: str) -> bool:
    if not (match := _ENDPOINT.fullmatch(endpoint)):
        return False
    host = match["host"].lower()
    return host in HOSTS or host.endswith(HOST_ENDINGS)


def _has_good_keys(subscription: Subscription) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, auth = signing.decode(subscription.p256dh), signing.decode(subscription.auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return len(point) == _UNCOMPRESSED_POINT_BYTES and len(auth) == _AUTH_BYTES
