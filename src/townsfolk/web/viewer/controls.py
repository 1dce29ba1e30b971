"""What a user with control may do: pace the run, step in by any of the four ways, and fork."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from townsfolk.engine import inputs, playing
from townsfolk.web.viewer.feed import Json
from townsfolk.web.viewer.stage import Stage
from townsfolk.world.places import Address, Tile

Seconds = Annotated[float, Field(ge=-86_400, le=10**9)]


class Following(BaseModel):
    until: Seconds | None


class Moment(BaseModel):
    at: Seconds


class Input(BaseModel):
    at: Seconds | None = None


class Rewriting(Input):
    place: str
    room: str
    object: str
    state: str


class Someone(Input):
    person: str


class Walking(Someone):
    to: Tile


class Words(Someone):
    text: str


class Saying(Words):
    to: str | None = None


class Talking(Words):
    persona: str


def controls(stage: Stage) -> APIRouter:
    router = APIRouter()

    @router.post("/follow")
    async def follow(body: Following) -> Json:
        if body.until is None:
            stage.runner.playhead.release()
        else:
            stage.runner.playhead.hold(stage.feed.dial.moment(body.until))
        return {}

    @router.post("/pause")
    async def pause() -> Json:
        await stage.pause()
        return {}

    @router.post("/resume")
    async def resume() -> Json:
        await stage.resume()
        return {}

    @router.post("/fork")
    async def fork(body: Moment) -> Json:
        await stage.fork(body.at)
        return {"run": stage.feed.id, "file": str(stage.path.resolve())}

    @router.post("/interview")
    async def interview(body: Talking) -> Json:
        return await stage.interview(body.person, body.persona, body.text, body.at)

    @router.post("/talk")
    async def talk(body: Talking) -> Json:
        await stage.step_in(body.at, playing.talk, body.person, body.persona, body.text)
        return {}

    @router.post("/whisper")
    async def whisper(body: Words) -> Json:
        await stage.step_in(body.at, inputs.whisper, body.person, body.text)
        return {}

    @router.post("/object")
    async def rewrite(body: Rewriting) -> Json:
        await stage.step_in(body.at, inputs.set_object, str(Address(body.place, body.room, body.object)), body.state)
        return {}

    @router.post("/play")
    async def play(body: Someone) -> Json:
        name = await stage.step_in(body.at, playing.play, body.person)
        stage.taken.add(name)
        return {"person": name}

    @router.post("/walk")
    async def walk(body: Walking) -> Json:
        await stage.step_in(body.at, playing.walk, body.person, body.to)
        return {}

    @router.post("/say")
    async def say(body: Saying) -> Json:
        await stage.step_in(body.at, playing.say, body.person, body.text, body.to or "")
        return {}

    @router.post("/leave")
    async def leave(body: Someone) -> Json:
        await stage.step_in(body.at, playing.leave, body.person)
        return {}

    return router
