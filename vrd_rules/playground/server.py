"""The web server. It keeps nothing that a page sends, except the owner's labels."""

import asyncio
import json
import mimetypes
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from vrd_rules.errors import VrdError
from vrd_rules.parallel import keep_to_one_core, usable_cores
from vrd_rules.playground.door import Door
from vrd_rules.playground.lanes import Lanes, Turns
from vrd_rules.playground.materials import Materials
from vrd_rules.playground.questions import field_of
from vrd_rules.text import printable

MAX_PHOTO_BYTES, MAX_QUESTION_BYTES = 40 << 20, 8 << 20
MOST_CORES, UPLOADS_AT_A_TIME = 4, 4  # the uploads of one machine, which may be a whole class behind a router
_PAGE = Path(__file__).with_name("page")
_HEADERS = {
    # The editor writes its own style sheet.
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_NO_TOKEN = "Open the link that vrd-rules play printed; it is new at each start. Your work is kept in this browser."


def serve(materials: Materials, door: Door) -> None:
    # Windows takes these from its registry, where they may be text/plain, and a browser then refuses the file.
    for suffix, kind in {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}.items():
        mimetypes.add_type(kind, suffix)
    config = uvicorn.Config(
        _Site(materials, door).app(),
        log_level="error",
        timeout_graceful_shutdown=1,
        proxy_headers=False,
        headers=list(_HEADERS.items()),
    )
    uvicorn.Server(config).run([door.listener])


class _Site:
    def __init__(self, materials: Materials, door: Door) -> None:
        self._materials, self._door = materials, door
        self._looker = ThreadPoolExecutor(1, initializer=keep_to_one_core if door.is_shared else None)
        self._photo_turns, self._upload_turns = Turns(1), Turns(UPLOADS_AT_A_TIME)

    def app(self) -> Starlette:
        routes = [
            self._route("/", self._index),
            self._route("/api/start", self._start),
            self._route("/api/preset", self._preset),
            self._route("/api/photo/{key}", self._photo),
            self._route("/api/photo", self._upload, "POST"),
            self._route("/api/label", self._label, "POST"),
            *(self._route(f"/api/{t}", partial(self._ask, t), "POST") for t in ("relate", "scores", "figure")),
            Mount("/", StaticFiles(directory=_PAGE)),  # the same for everybody, and no secret
        ]
        handlers: dict[Any, Any] = {
            VrdError: lambda _, error: PlainTextResponse(str(error).encode(errors="replace"), 400),
            ClientDisconnect: lambda *_: Response(status_code=400),
        }
        return Starlette(routes=routes, exception_handlers=handlers, lifespan=self._running)

    @asynccontextmanager
    async def _running(self, _: Starlette) -> AsyncIterator[None]:
        self._lanes = Lanes(min(usable_cores(), MOST_CORES), shared=self._door.is_shared)
        try:
            yield
        finally:
            self._lanes.close()
            self._looker.shutdown(wait=False, cancel_futures=True)

    def _route(self, path: str, answer: Callable[[Request], Awaitable[Response]], method: str = "GET") -> Route:
        async def guarded(request: Request) -> Response:
            if not self._door.knows(request.headers.get("host", ""), request.headers.get("origin")):
                raise HTTPException(403, "The playground answers only its own page.")
            if not self._door.admits(*_credentials(request)):
                raise HTTPException(403, _NO_TOKEN)
            return await answer(request)

        return Route(path, guarded, methods=[method])

    async def _index(self, _: Request) -> Response:
        return FileResponse(_PAGE / "index.html")

    async def _start(self, request: Request) -> Response:
        may_save = self._door.is_owner(*_credentials(request))
        return _json(await run_in_threadpool(self._materials.start, may_save=may_save))

    async def _preset(self, request: Request) -> Response:
        if (name := request.query_params.get("name", "")) not in self._materials.presets:
            raise HTTPException(404, "no such preset")
        return PlainTextResponse(self._materials.presets[name])

    async def _photo(self, request: Request) -> Response:
        return await self._looked(request, self._materials.look, request.path_params["key"])

    async def _upload(self, request: Request) -> Response:
        name = printable(request.query_params.get("name", "photo"))[:200]
        async with self._upload_turns.of(_machine(request)):
            return await self._looked(request, self._materials.viewer.look, await _body(request, MAX_PHOTO_BYTES), name)

    async def _looked(self, request: Request, look: Callable[..., Any], *arguments: Any) -> Response:
        async with self._photo_turns.of(_machine(request)):
            return _json(await asyncio.get_running_loop().run_in_executor(self._looker, look, *arguments))

    async def _label(self, request: Request) -> Response:
        if not (self._materials.labels and self._door.is_owner(*_credentials(request))):
            raise HTTPException(403, "This link cannot write any file.")
        try:
            label = json.loads(await _body(request, MAX_QUESTION_BYTES))
        except (ValueError, RecursionError) as error:
            raise HTTPException(400, "expected JSON") from error
        image, record = field_of(label, "image", str), field_of(label, "record", dict | None)
        await run_in_threadpool(self._materials.labels.save, image, record and {**record, "image": image})
        return _json({})

    async def _ask(self, topic: str, request: Request) -> Response:
        body, page = await _body(request, MAX_QUESTION_BYTES), request.headers.get("x-page", "")[:40]
        status, content = await self._lanes.answer(topic, body, _machine(request), page)
        kind = "text/plain" if status != 200 else "image/png" if topic == "figure" else JSONResponse.media_type
        return Response(content, status, media_type=kind)


def _machine(request: Request) -> str:
    return request.client.host if request.client else "0.0.0.0"


def _credentials(request: Request) -> tuple[str, str]:
    """The token is no cookie, because a browser would send that to every other port of the machine too."""
    token = request.headers.get("authorization", "").removeprefix("token ") or request.query_params.get("token", "")
    return token, _machine(request)


def _json(content: Any) -> Response:
    """As ASCII, because a file's name need not be valid UTF-8."""
    return Response(json.dumps(content), media_type=JSONResponse.media_type)


async def _body(request: Request, limit: int) -> bytes:
    too_large, body = HTTPException(413, f"larger than the limit of {limit >> 20} MiB"), bytearray()
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    async for part in request.stream():
        body += part
        if len(body) > limit:
            raise too_large
    return bytes(body)
