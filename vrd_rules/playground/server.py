"""The web server: for this machine's browser only, and only for the page that it served itself."""

import json
import mimetypes
import socket
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from vrd_rules.errors import UsageError, VrdError, cause
from vrd_rules.playground.answers import Playground
from vrd_rules.text import printable

ADDRESS, USUAL_PORT = "127.0.0.1", 8765
MAX_PHOTO_BYTES, MAX_QUESTION_BYTES = 40 << 20, 3 << 20
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def listen(port: int | None) -> socket.socket:
    """Take the port that was asked for; or else the usual one, or any if that is busy."""
    try:
        listener = socket.create_server((ADDRESS, USUAL_PORT if port is None else port))
    except (OSError, OverflowError) as error:
        if port is None:
            return listen(0)
        raise UsageError(f"cannot listen on port {port}: {cause(error)}") from error
    # Connections inherit this; without it each answer waits 40 ms between its head and its body.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(playground: Playground, listener: socket.socket) -> None:
    config = uvicorn.Config(
        _app(playground, listener.getsockname()[1]), log_level="warning", timeout_graceful_shutdown=1
    )
    uvicorn.Server(config).run([listener])


def _app(playground: Playground, port: int) -> Starlette:
    # Windows takes these from its registry, where they may be text/plain, and a browser then refuses the file.
    for suffix, kind in {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}.items():
        mimetypes.add_type(kind, suffix)
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (ADDRESS, "localhost")}

    async def own_page_only(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        host = request.headers.get("host", "").lower()
        if host not in hosts or request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse("The playground answers only its own page on this machine.", 403)
        response = await answer(request)
        response.headers.update(_HEADERS)
        return response

    def start(_: Request) -> Response:
        return _json(playground.start())

    def preset(request: Request) -> Response:
        if (name := request.query_params.get("name", "")) not in playground.presets:
            raise HTTPException(404, "no such preset")
        return PlainTextResponse(playground.presets[name])

    def photo(request: Request) -> Response:
        return Response(playground.jpeg(request.path_params["key"]), media_type="image/jpeg")

    async def upload(request: Request) -> Response:
        name = printable(request.query_params.get("name", "photo"))[:200]
        return _json(await run_in_threadpool(playground.add_photo, name, await _body(request, MAX_PHOTO_BYTES)))

    async def relate(request: Request) -> Response:
        return _json(await run_in_threadpool(playground.relate, await _question(request)))

    async def figure(request: Request) -> Response:
        return Response(await run_in_threadpool(playground.figure, await _question(request)), media_type="image/png")

    routes = [
        Route("/api/start", start),
        Route("/api/preset", preset),
        Route("/api/photo/{key}", photo),
        Route("/api/photo", upload, methods=["POST"]),
        Route("/api/relate", relate, methods=["POST"]),
        Route("/api/figure", figure, methods=["POST"]),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True)),
    ]
    return Starlette(
        routes=routes,
        middleware=[Middleware(BaseHTTPMiddleware, dispatch=own_page_only)],
        exception_handlers={VrdError: lambda _, error: PlainTextResponse(str(error).encode(errors="replace"), 400)},
    )


def _json(content: Any) -> Response:
    """As ASCII, because a half-typed emoji is no valid UTF-8."""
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


async def _question(request: Request) -> Any:
    try:
        return json.loads(await _body(request, MAX_QUESTION_BYTES))
    except (ValueError, RecursionError) as error:
        raise HTTPException(400, "expected JSON") from error
