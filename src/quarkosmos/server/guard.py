"""What every request meets first: the limits, the origin check and the security headers."""

import asyncio
import ipaddress
import time
from collections import Counter
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from quarkosmos.errors import QuarkosmosError
from quarkosmos.server import limits
from quarkosmos.server.refusals import Forbidden, Refusal, TooFast, TooLarge, Unavailable

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_ADDRESSES_REMEMBERED = 10_000
_POLICY_VIOLATION = 1008


@lru_cache(maxsize=1024)
def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def refusal_response(error: QuarkosmosError) -> JSONResponse:
    status = error.status if isinstance(error, Refusal) else 400
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "2"}}.get(status)
    return JSONResponse({"detail": str(error)}, status, headers)


class Allowance:
    """A token bucket for each address. The server's own machine is not limited."""

    def __init__(self, what: str, rate: float, burst: int) -> None:
        self._what, self._rate, self._burst = what, rate, burst
        self._buckets: dict[str, tuple[float, float]] = {}

    def spend(self, address: str) -> None:
        if is_loopback(address):
            return
        now = time.monotonic()
        left, then = self._buckets.pop(address, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._rate)
        self._buckets[address] = left - (left >= 1), now
        if len(self._buckets) > _ADDRESSES_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        if left < 1:
            raise TooFast(f"Too many {self._what} from your address. Wait a little.")


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._requests = Allowance("requests", limits.REQUESTS_A_SECOND, limits.REQUEST_BURST)
        self._sockets: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_answered = False

        async def send_with_headers(message: Message) -> None:
            nonlocal has_answered
            if message["type"] == "http.response.start":
                has_answered = True
                headers = [*message.get("headers", ()), *_HEADERS]
                if all(name != b"cache-control" for name, _ in headers):
                    caching = b"no-store" if scope["path"].startswith("/api/") else b"no-cache"
                    headers.append((b"cache-control", caching))
                message["headers"] = headers
            await send(message)

        try:
            self._requests.spend(address_of(scope))
            if scope["method"] not in ("GET", "HEAD"):
                headers = dict(scope["headers"])
                _check_origin(headers)
                scope["body"] = await _small_body(receive, int(headers.get(b"content-length", 0)))
                receive = _again(scope["body"], receive)
        except Refusal as refusal:
            await refusal_response(refusal)(scope, receive, send_with_headers)
            return
        try:
            await self._app(scope, receive, send_with_headers)
        except asyncio.CancelledError:  # by uvicorn as it stops, which would print a traceback
            if not has_answered:
                stopping = refusal_response(Unavailable("The server is stopping."))
                await stopping(scope, receive, send_with_headers)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = address_of(scope)

        async def receive_counted() -> Message:
            message = await receive()
            if message["type"] == "websocket.receive":
                self._requests.spend(address)
            return message

        try:
            self._requests.spend(address)
            _check_origin(dict(scope["headers"]))
            if self._sockets[address] >= limits.MAX_SOCKETS and not is_loopback(address):
                raise TooFast("Too many connections from your address.")
        except Refusal:
            await send({"type": "websocket.close", "code": _POLICY_VIOLATION})
            return
        self._sockets[address] += 1
        try:
            await self._app(scope, receive_counted, send)
        finally:
            self._sockets -= Counter([address])


def _check_origin(headers: dict[bytes, bytes]) -> None:
    """Browsers name the page that asks. Other programs name none, and act only for themselves."""
    origin = headers.get(b"origin")
    if origin is not None and origin.partition(b"://")[2] != headers.get(b"host"):
        raise Forbidden("A page from another site cannot act here.")


def is_at_this_machine(scope: Scope) -> bool:
    """The name matters too: another site can point a name of its own at loopback."""
    try:
        name = urlsplit(f"//{Headers(scope=scope).get('host')}").hostname
    except ValueError:
        return False
    return is_loopback(address_of(scope)) and is_loopback(name)


async def _small_body(receive: Receive, declared: int) -> bytes:
    """Reads no further than the limit."""
    body, has_more = b"", True
    while max(len(body), declared) <= limits.MAX_BODY_BYTES:
        if not has_more:
            return body
        message = await receive()
        body, has_more = body + message.get("body", b""), message.get("more_body", False)
    raise TooLarge(f"A request's body may have at most {limits.MAX_BODY_BYTES:,} bytes.")


def _again(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
