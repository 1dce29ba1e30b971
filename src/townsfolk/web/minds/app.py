"""The HTTP API. Handlers are all `async`, which keeps the characters on one thread."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.routing import compile_path

from townsfolk.api.solo.agent import TimeWentBack
from townsfolk.errors import BadInput, Paused
from townsfolk.version import __version__
from townsfolk.web.guards import Guard, Tokens
from townsfolk.web.minds import characters, shapes, slots, talking, thinking
from townsfolk.web.minds.jobs import Jobs
from townsfolk.web.minds.parameters import REFUSALS
from townsfolk.web.minds.store import CharacterStore, Missing, StateConflict

LARGEST_BODY = 2**20
STATUSES = {Missing: 404, StateConflict: 409, TimeWentBack: 409, BadInput: 400, Paused: 503}


def make_app(store: CharacterStore, tokens: Tokens | None = None, ready: Callable[[], None] = lambda: None) -> FastAPI:
    jobs = Jobs(store)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        store.stir(*store.minds)
        ready()
        yield
        await jobs.close()
        store.close()

    app = FastAPI(
        title="townsfolk",
        summary="Characters who remember, reflect, plan and talk, for a game with its own map and clock.",
        version=__version__,
        lifespan=lifespan,
        docs_url=None,  # these pages load their scripts from the internet
        redoc_url=None,
        redirect_slashes=False,
        responses=REFUSALS,
        generate_unique_id_function=lambda route: route.name,
    )

    @app.get("/")
    async def status() -> shapes.Status:
        return shapes.Status(version=__version__, model=store.model.name, characters=len(store.minds))

    async def after_any_load() -> None:
        async with store.turn:
            pass

    for part in (characters, thinking, talking):
        app.include_router(part.routes(store, jobs), dependencies=[Depends(after_any_load)])
    app.include_router(slots.routes(store, jobs))
    for fault in (BadInput, Paused, HTTPException, RequestValidationError):
        app.add_exception_handler(fault, _refusal)
    app.add_middleware(Guard, tokens=tokens, largest_body=LARGEST_BODY, bare=True)
    return app


async def _refusal(request: Request, fault: Exception) -> JSONResponse:
    match fault:
        case HTTPException(status_code=405):  # which by itself names the methods of one route alone
            return JSONResponse({"error": fault.detail}, 405, {"Allow": ", ".join(_methods(request))})
        case HTTPException():
            return JSONResponse({"error": fault.detail}, fault.status_code)
        case RequestValidationError():
            return JSONResponse({"error": _mistake(fault)}, 422)
    return JSONResponse({"error": str(fault)}, next(code for kind, code in STATUSES.items() if isinstance(fault, kind)))


def _methods(request: Request) -> list[str]:
    paths = request.app.openapi()["paths"].items()
    methods = (method for path, known in paths if compile_path(path)[0].match(request.url.path) for method in known)
    return [method.upper() for method in methods] or ["GET"]


def _mistake(fault: RequestValidationError) -> str:
    """Of a body that may take two shapes, the one that it was meant to take."""
    meant = "Observations" if isinstance(fault.body, dict) and "observations" in fault.body else "Observation"
    first = next((error for error in fault.errors() if meant in error["loc"]), fault.errors()[0])
    if first["type"] == "json_invalid":
        return f"The body is not JSON. {first['ctx']['error']}: character {first['loc'][-1]}."
    where = ".".join(str(part) for part in first["loc"][1:] if part != meant) or "body"
    why = shapes.PATTERNS.get(first.get("ctx", {}).get("pattern"), first["msg"])
    return f"{where}: {why}.".encode(errors="replace").decode()
