"""The viewer: the report's pages from a server on loopback, which reads one run at a time and sees new ones."""

import hashlib
import secrets
import socket
import threading
import time

import uvicorn
from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from a2lab.errors import InputError
from a2lab.report.catalog import Catalog, Entry
from a2lab.report.document import CLOSING, as_json, opening, site_of
from a2lab.report.overview import overview
from a2lab.report.review import Answers, labels_of, record
from a2lab.report.run_page import run_page
from a2lab.report.search import search

HOST = "127.0.0.1"
_QUICK_TO_LIST = 300
_MOST_BYTES = 2**18
_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Content-Security-Policy": "frame-ancestors 'none'",
}


class Viewer:
    """No part of a request ever becomes a path: a run is looked up by its id among those in the catalog."""

    def __init__(self, catalog: Catalog, port: int = 0) -> None:
        self._catalog = catalog
        self._lock = threading.Lock()
        self._writing = threading.Lock()
        self._token = secrets.token_urlsafe()
        self._summed: list[Entry] = []
        self._overview = as_json(overview([]))
        self._fresh_until = 0.0
        try:
            self._socket = socket.create_server((HOST, port))
        except OSError as error:
            raise InputError(f"--port: cannot listen on {port} ({error.strerror}). Choose another.") from None
        port = self._socket.getsockname()[1]
        self._cookie = f"a2lab-{port}"
        self._launch_token = secrets.token_urlsafe()
        self.url = f"http://{HOST}:{port}/?token={self._token}"
        self.launch_url = f"http://{HOST}:{port}/?token={self._launch_token}"
        """Works once, since other users can read a browser's command line."""
        routes = [
            Route("/", self._page),
            Route("/overview.json", self._all),
            Route("/runs/{id}.json", self._one),
            Route("/search.json", self._search),
            Route("/labels.json", self._labels),
            Route("/labels.json", self._label, methods=["POST"]),
        ]
        own_name = Middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"], www_redirect=False)
        self._app = Starlette(routes=routes, middleware=[own_name, Middleware(BaseHTTPMiddleware, self._admit)])

    def serve(self) -> None:
        """Answer until interrupted."""
        config = uvicorn.Config(self._app, log_level="error", lifespan="off", ws="none", proxy_headers=False)
        uvicorn.Server(config).run([self._socket])

    def refresh(self) -> bytes:
        """The overview, which is worked out again only when a run has appeared, finished or gone."""
        with self._lock:
            entries = self._catalog.entries()
            self._fresh_until = time.monotonic() + len(entries) / _QUICK_TO_LIST
            if [entry.read for entry in entries] != [entry.read for entry in self._summed]:
                self._summed, self._overview = entries, as_json(overview(entries))
            return self._overview

    async def _admit(self, request: Request, answer: RequestResponseEndpoint) -> Response:
        token = request.query_params.get("token", "")
        if _is_same(token, self._launch_token):
            token, self._launch_token = self._token, secrets.token_urlsafe()
        if not (_is_same(token, self._token) or _is_same(request.cookies.get(self._cookie, ""), self._token)):
            return PlainTextResponse("Open the address that a2lab view printed, with its token.", 403, _HEADERS)
        response = await answer(request)
        if token:
            response.set_cookie(self._cookie, self._token, httponly=True)
        return response

    def _page(self, request: Request) -> Response:
        site = site_of(self._catalog) | {"token": self._token}
        return Response(opening(site) + CLOSING, media_type="text/html", headers=_HEADERS)

    def _all(self, request: Request) -> Response:
        """A large folder is looked through less often, and after the answer, so that no page waits for it."""
        if len(self._summed) < _QUICK_TO_LIST:
            return _unless_known(request, self.refresh())
        response = _unless_known(request, self._overview)
        if time.monotonic() > self._fresh_until and not self._lock.locked():
            response.background = BackgroundTask(self.refresh)
        return response

    def _one(self, request: Request) -> Response:
        entry = self._find(request.path_params["id"])
        if entry is None:
            return PlainTextResponse("This folder holds no such run.", 404, _HEADERS)
        try:
            data = {"damage": entry.damage} if entry.damage else run_page(entry, entry.read())
        except InputError as error:
            data = {"damage": str(error)}
        return _unless_known(request, as_json(data))

    def _search(self, request: Request) -> Response:
        return _unless_known(request, as_json(search(self._summed, request.query_params.get("q", ""))))

    def _labels(self, request: Request) -> Response:
        return _unless_known(request, as_json(labels_of(self._catalog)))

    async def _label(self, request: Request) -> Response:
        """Another site can make the browser post here, but can neither read the token nor hide its origin."""
        is_own = request.headers.get("Origin") == f"http://{request.headers['Host']}"
        if not (is_own and _is_same(request.headers.get("X-Token", ""), self._token)):
            return PlainTextResponse("Labels are taken only from this viewer's pages. Reload the page.", 403, _HEADERS)
        if not 0 < int(request.headers.get("Content-Length", 0)) <= _MOST_BYTES:
            return PlainTextResponse(f"A request with labels holds 1 to {_MOST_BYTES:,} bytes.", 413, _HEADERS)
        try:
            await run_in_threadpool(self._record, Answers.model_validate_json(await request.body()))
        except ValidationError as error:
            return PlainTextResponse(f"This is no label: {error.errors()[0]['msg']}.", 400, _HEADERS)
        except InputError as error:
            return PlainTextResponse(str(error), 400, _HEADERS)
        return Response(status_code=204, headers=_HEADERS)

    def _record(self, posted: Answers) -> None:
        with self._writing:
            record(self._catalog, self._find(posted.run), posted.answers)

    def _find(self, name: str) -> Entry | None:
        """Only a run that is new or unfinished makes it look through the folder again."""
        if entry := next((entry for entry in self._summed if entry.id == name and entry.audit), None):
            return entry
        with self._lock:
            return next((entry for entry in self._catalog.entries() if entry.id == name), None)


def _is_same(given: str, token: str) -> bool:
    return secrets.compare_digest(given.encode(), token.encode())


def _unless_known(request: Request, body: bytes) -> Response:
    headers = _HEADERS | {"ETag": f'"{hashlib.sha256(body).hexdigest()[:16]}"'}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(body, media_type="application/json", headers=headers)
