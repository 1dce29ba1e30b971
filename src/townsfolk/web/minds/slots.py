"""Routes for saved games. Saving and loading each happen whole, between two other changes."""

from fastapi import APIRouter, Response

from townsfolk.web.minds import shapes
from townsfolk.web.minds.jobs import Job, Jobs
from townsfolk.web.minds.parameters import Id, Key, ticket
from townsfolk.web.minds.store import CharacterStore
from townsfolk.web.minds.streams import respond


def routes(store: CharacterStore, jobs: Jobs) -> APIRouter:
    router = APIRouter(tags=["slots"])

    @router.get("/slots")
    async def list_slots() -> shapes.Slots:
        return shapes.Slots(slots=store.slots())

    @router.post("/save", response_model=shapes.Slot)
    async def save(body: shapes.Slot, key: Key = None) -> Response:
        """Save all characters to a slot, in place of what it held."""

        async def work(_: Job) -> shapes.Slot:
            async with store.turn:
                store.save(body.slot)
            return body

        return await respond(jobs.begin(ticket("save", [], body, key, kept=bool(key)), work))

    @router.post("/load", response_model=shapes.Slot)
    async def load(body: shapes.Slot, key: Key = None) -> Response:
        """Put all characters back as they were in a slot, and game time with them."""
        asked = ticket("load", [], body, key, kept=bool(key))

        async def work(_: Job) -> shapes.Slot:
            async with store.turn:
                await store.load(body.slot, asked.receipt(body))
            jobs.overtake()
            store.stir(*store.minds)
            return body

        return await respond(jobs.begin(asked, work))

    @router.delete("/slots/{id}", status_code=204, response_class=Response)
    async def delete_slot(id: Id) -> None:
        async with store.turn:
            store.slot(id).unlink()

    return router
