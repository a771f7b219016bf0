"""Answers the phones' requests, on the server's thread. The game is reached only by handing work over."""

import asyncio
import re
import secrets
import time
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import Future
from functools import lru_cache, partial
from typing import TypeVar

import msgspec
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from golfdesk.core.rate_limit import RateLimit
from golfdesk.phones import limits
from golfdesk.phones.link import Browser, HandOver, Link, Page, Reader, new_secret
from golfdesk.phones.pages import render
from golfdesk.store.languages import best_language
from golfdesk.store.paths import bundled
from golfdesk.wording.language import Language, current_language, owners_language, speaking

T = TypeVar("T")
LiveLinks = Mapping[str, Callable[[], Link | None]]  # by their kind
LanguageFor = Callable[[str], Language]  # given its code

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_COOKIE = "phone"  # it holds the secret by which a phone keeps its seat, or its place in the queue
_COOKIE_SECONDS = 24 * 3600
_SECRET = re.compile(r"[A-Za-z0-9_-]{22}")
_MEDIA_TYPES = {"png": "image/png", "pdf": "application/pdf"}
_HANG_UP = {"Connection": "close"}


class _Press(msgspec.Struct, forbid_unknown_fields=True):
    state: str
    press: str
    fields: dict[str, str] = {}


class Site:
    def __init__(
        self,
        authority: str,
        links: LiveLinks,
        hand_over: HandOver,
        colours: Mapping[str, str],
        language_for: LanguageFor,
    ) -> None:
        self._language_for = language_for
        self._authority, self._live_links, self._hand_over = authority, links, hand_over
        self._allowance = lru_cache(maxsize=1024)(
            lambda _: RateLimit(limits.REQUESTS_AT_ONCE, limits.REQUESTS_EACH_SECOND)
        )
        self._app = Starlette(
            routes=[
                _fixed("/phone.css", render("phone.css", colours=colours), "text/css"),
                _fixed("/phone.js", _text_of("phones", "phone.js"), "text/javascript"),
                _fixed("/icon.svg", _text_of("icon.svg"), "image/svg+xml"),
                Route("/{kind}/{token}", self._page),
                Route("/{kind}/{token}/events", self._events),
                Route("/{kind}/{token}/press", self._press, methods=["POST"]),
                Route("/{kind}/{token}/{file}", self._file),
            ],
            exception_handlers={404: _no_such_link, ClientDisconnect: _gone},
            max_body_size=limits.BODY_BYTES,
        )
        self._app.router.redirect_slashes = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        with speaking(self._language_of(request)):
            await (self._refusal(request) or self._app)(scope, receive, send)

    def _language_of(self, request: Request) -> Language:
        """Return the first of the browser's languages that golfdesk speaks, or else the owner's."""
        wanted = request.headers.get("accept-language", "").split(",")  # browsers put the best first
        code = best_language(each.partition(";")[0] for each in wanted)
        return self._language_for(code) if code else owners_language()

    def _refusal(self, request: Request) -> Response | None:
        """Return the answer to a request that is one too many, or that another site has led to."""
        phone = request.cookies.get(_COOKIE)
        has_joined = any((link := live()) and phone in link.phones for live in self._live_links.values())
        sender = phone if has_joined else _host(request)
        if not self._allowance(sender).spend(time.monotonic()):
            return PlainTextResponse("Too many requests.", 429, _HANG_UP | {"Retry-After": "1"})
        if sum(len(name) + len(text) for name, text in request.headers.raw) > limits.HEADER_BYTES:
            return PlainTextResponse("The headers are too long.", 431, _HANG_UP)
        if request.headers.get("host") != self._authority:
            return PlainTextResponse("This server does not go by that name.", 421, _HANG_UP)
        usual_origin = f"http://{self._authority}" if request.method in ("GET", "HEAD") else None
        if request.headers.get("origin", usual_origin) != f"http://{self._authority}":
            return PlainTextResponse("That came from another site.", 403, _HANG_UP)
        return None

    async def _page(self, request: Request) -> Response:
        link = await self._link(request)
        phone = _phone(request) or new_secret()
        page = await self._in_window(_for_this_phone(partial(link.page, phone)))
        response = HTMLResponse(render("phone.html", page=page, kind=link.KIND))
        response.set_cookie(_COOKIE, phone, _COOKIE_SECONDS, path=link.path, httponly=True)
        return response

    async def _events(self, request: Request) -> Response:
        link, browser, loop = await self._link(request), _joined_browser(request), asyncio.get_running_loop()
        newest: asyncio.Queue[Page | None] = asyncio.Queue(1)

        def replace_newest(page: Page | None) -> None:
            """Each page is whole, so a slow phone need only have the last."""
            if newest.full():
                newest.get_nowait()
            newest.put_nowait(page)

        def send(page: Page | None) -> None:
            if not loop.is_closed():
                loop.call_soon_threadsafe(replace_newest, page)

        async def events() -> AsyncIterator[ServerSentEvent]:
            reader = Reader(browser, send)
            try:
                if not await self._in_window(partial(link.add_reader, reader)):
                    yield ServerSentEvent("full", event="full")
                    return
                while page := await newest.get():
                    yield ServerSentEvent(page.json)
            finally:
                self._hand_over(partial(link.drop_reader, reader))

        heartbeat = partial(ServerSentEvent, "beat", event="beat")  # a script cannot see the usual comment
        return EventSourceResponse(events(), ping=limits.HEARTBEAT_SECONDS, ping_message_factory=heartbeat)

    async def _press(self, request: Request) -> Response:
        link, browser = await self._link(request), _joined_browser(request)
        try:
            sent = msgspec.json.decode(await request.body(), type=_Press)
        except (ValueError, RecursionError):
            raise HTTPException(400, "That is not a press of a button.", _HANG_UP) from None
        page = await self._in_window(partial(link.press, browser, sent.state, sent.press, sent.fields))
        return Response(page.json, 409 if page.refusal else 200, media_type="application/json")

    async def _file(self, request: Request) -> Response:
        link, name = await self._link(request), request.path_params["file"]
        if not (media_type := _MEDIA_TYPES.get(name.rpartition(".")[2])):
            raise HTTPException(404)
        if contents := await self._in_window(_for_this_phone(partial(link.file, name))):
            return Response(contents, media_type=media_type)
        raise HTTPException(409, "There is no such file just now.")

    async def _link(self, request: Request) -> Link:
        live = self._live_links.get(request.path_params["kind"])
        # A window that is starting brings its links back before it does any work for us.
        link = live and (live() or await self._in_window(live))
        if link and secrets.compare_digest(request.path_params["token"].encode(), link.token.encode()):
            return link
        raise HTTPException(404)

    async def _in_window(self, work: Callable[[], T]) -> T:
        """Have the window's thread do this. If the request is given up first, it is never done."""
        done: Future[T] = Future()

        def run() -> None:
            if done.set_running_or_notify_cancel():
                try:
                    done.set_result(work())
                except Exception:
                    done.set_exception(HTTPException(500))
                    raise

        self._hand_over(run)
        try:
            async with asyncio.timeout(limits.STALL_SECONDS / 2):
                return await asyncio.wrap_future(done)
        except TimeoutError:
            raise HTTPException(503, "The computer is busy.") from None


def _for_this_phone(work: Callable[[], T]) -> Callable[[], T]:
    """Return work that speaks this request's language, on whichever thread it is done."""
    return speaking(current_language())(work)


def _host(request: Request) -> str:
    return request.client.host if request.client else ""


def _phone(request: Request) -> str | None:
    phone = request.cookies.get(_COOKIE, "")
    return phone if _SECRET.fullmatch(phone) else None


def _joined_browser(request: Request) -> Browser:
    if phone := _phone(request):
        return Browser(phone, _host(request), current_language())
    raise HTTPException(400, "Open the link first, with cookies allowed.", _HANG_UP)


def _text_of(*parts: str) -> str:
    return bundled("resources", *parts).read_text(encoding="utf-8")


def _fixed(path: str, text: str, media_type: str) -> Route:
    return Route(path, Response(text, media_type=media_type), methods=["GET"])


async def _no_such_link(request: Request, error: Exception) -> Response:
    return HTMLResponse(render("phone.html", page=None, kind=request.path_params.get("kind")), 404, _HANG_UP)


async def _gone(request: Request, error: Exception) -> Response:
    return Response(status_code=400)
