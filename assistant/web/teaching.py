"""Teaching cubes from a phone, and moving sets between boxes."""

import asyncio
import hashlib
from http import HTTPStatus

import msgspec
from aiohttp import web

from assistant.messages.cubes import MAX_SET_BYTES, TaughtFace
from assistant.web.limits import UPLOAD_SECONDS
from assistant.web.replies import Refused, attachment, one_line, read_body, read_json, reply
from assistant.web.services import Workshop

_CROPS_KEPT = 200


class Named(msgspec.Struct):
    set: str
    name: str


class Lesson(Named):
    """`crop` is the key of a picture that the box itself cut out, so a phone sends no pixels."""

    crop: str
    replace: bool = False


class Teaching:
    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self._crops: dict[str, bytes] = {}
        self._searching, self._importing = asyncio.Lock(), asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/cubes", self._faces),
            web.get("/api/cubes/picture", self._picture),
            web.get("/api/cubes/crops", self._find),
            web.get("/api/cubes/crop", self._crop),
            web.post("/api/cubes/teach", self._teach),
            web.post("/api/cubes/forget", self._forget),
            web.get("/api/cubes/set", self._export),
            web.post("/api/cubes/set", self._import),
        ]

    async def _faces(self, request: web.Request) -> web.Response:
        faces = [
            {"set": face.set, "name": face.name, "aliases": face.aliases, "is_taught": isinstance(face, TaughtFace)}
            for face in await asyncio.to_thread(self._workshop.faces)
        ]
        return reply(faces=faces)

    async def _picture(self, request: web.Request) -> web.Response:
        wanted = (request.query.get("set", ""), request.query.get("name", ""))
        picture = await asyncio.to_thread(self._workshop.example, *wanted)
        return web.Response(body=picture, content_type="image/jpeg", headers={"Cache-Control": "private, max-age=60"})

    async def _find(self, request: web.Request) -> web.Response:
        async with self._searching:
            crops = await asyncio.to_thread(self._workshop.crops)
        found = {hashlib.sha256(crop.picture).hexdigest()[:16]: crop for crop in crops}
        kept = self._crops | {key: crop.picture for key, crop in found.items()}
        self._crops = dict(list(kept.items())[-_CROPS_KEPT:])
        return reply(crops=[{"key": key, "name": crop.name} for key, crop in found.items()])

    async def _crop(self, request: web.Request) -> web.Response:
        picture = self._kept(request.query.get("key", ""))
        return web.Response(body=picture, content_type="image/jpeg", headers={"Cache-Control": "private, max-age=600"})

    async def _teach(self, request: web.Request) -> web.Response:
        lesson = await read_json(request, Lesson)
        taught = (one_line(lesson.set), one_line(lesson.name), self._kept(lesson.crop))
        return reply(reply=await asyncio.to_thread(self._workshop.teach, *taught, replace=lesson.replace))

    async def _forget(self, request: web.Request) -> web.Response:
        face = await read_json(request, Named)
        return reply(reply=await asyncio.to_thread(self._workshop.forget, face.set, face.name))

    async def _export(self, request: web.Request) -> web.Response:
        name = request.query.get("set", "")
        packed = await asyncio.to_thread(self._workshop.export_set, name)
        return attachment(packed, f"{name}.cubes", "application/octet-stream")

    async def _import(self, request: web.Request) -> web.Response:
        if self._importing.locked():
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "Another set is on its way in. Try again in a minute.")
        async with self._importing:
            packed, replace = await read_body(request, MAX_SET_BYTES, UPLOAD_SECONDS), "replace" in request.query
            return reply(reply=await asyncio.to_thread(self._workshop.import_set, packed, replace=replace))

    def _kept(self, key: str) -> bytes:
        if key not in self._crops:
            raise Refused(HTTPStatus.CONFLICT, "I no longer have that picture. Find the cubes again.")
        return self._crops[key]
