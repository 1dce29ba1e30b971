"""Routes that ask a character what it does and thinks."""

from fastapi import APIRouter, Response

from townsfolk.api import Activity
from townsfolk.web.minds import shapes
from townsfolk.web.minds.jobs import Job, Jobs
from townsfolk.web.minds.parameters import Id, Key, ticket
from townsfolk.web.minds.store import CharacterStore
from townsfolk.web.minds.streams import respond


def routes(store: CharacterStore, jobs: Jobs) -> APIRouter:
    router = APIRouter(prefix="/characters/{id}", tags=["thinking"])

    @router.post("/next", response_model=shapes.Chosen)
    async def choose(id: Id, body: shapes.Next, key: Key = None) -> Response:
        """What the character does next, among the options that the game allows."""

        async def work(_: Job) -> shapes.Chosen:
            choice = await store[id].choose(body.options, at=body.at, scene=body.scene, remember=body.remember)
            return shapes.Chosen(choice=choice)

        return await respond(jobs.begin(ticket("next", [id], body, key, body.remember), work))

    @router.post("/react", response_model=Activity)
    async def react(id: Id, body: shapes.Sight, key: Key = None) -> Response:
        """What the character does about something that it sees, in its own words."""
        asked = ticket("react", [id], body, key)
        return await respond(
            jobs.begin(asked, lambda _: store[id].react(body.sight, at=body.at, place=body.place or ""))
        )

    @router.post("/plan", response_model=shapes.PlanResponse)
    async def plan(id: Id, body: shapes.Timed, key: Key = None) -> Response:
        """The step for this moment and the rest of the day, among the places that the character knows."""

        async def work(_: Job) -> shapes.PlanResponse:
            mind = store[id]
            return shapes.PlanResponse(now=await mind.doing(at=body.at), day=await mind.plan())

        return await respond(jobs.begin(ticket("plan", [id], body, key, kept=bool(key)), work))

    @router.post("/reflect", response_model=shapes.Memories)
    async def reflect(id: Id, body: shapes.Timed, key: Key = None) -> Response:
        """Reflect now, whatever the threshold. Returns the new insights."""

        async def work(_: Job) -> shapes.Memories:
            return shapes.Memories(memories=await store[id].reflect(at=body.at))

        return await respond(jobs.begin(ticket("reflect", [id], body, key), work))

    @router.post("/interview")
    async def interview(id: Id, body: shapes.Question) -> shapes.Told:
        """Ask a question that leaves no trace."""
        answer = await store[id].interview(body.question, at=body.at, role=body.role)
        return shapes.Told(text=answer.text, memories=list(answer.memories))

    return router
