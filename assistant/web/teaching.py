"""Teaching cubes from a phone, and moving sets between boxes."""

import asyncio
import hashlib
from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import Any

import msgspec
from aiohttp import web

from assistant.messages.cubes import MAX_SET_BYTES, Crop, TaughtFace
from assistant.rules.cubes import Face
from assistant.web.limits import UPLOAD_SECONDS
from assistant.web.replies import Refused, attachment, one_line, read_body, read_json, reply
from assistant.web.services import Workshop

_CROPS_KEPT = 200


class OfSet(msgspec.Struct):
    set: str


class Named(OfSet):
    name: str


class Renamed(Named):
    new_name: str


class Lesson(Named):
    """`crop` is the key of a picture that the box itself cut out, so a phone sends no pixels."""

    crop: str
    replace: bool = False


def _key(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()[:16]


class Teaching:
    def __init__(self, workshop: Workshop, likeliest: Callable[[bytes], Sequence[str]]) -> None:
        self._workshop, self._likeliest = workshop, likeliest
        self._ranking = asyncio.Lock()
        self._crops: dict[str, Crop] = {}
        self._searching, self._importing = asyncio.Lock(), asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/cubes", self._faces),
            web.get("/api/cubes/picture", self._picture),
            web.get("/api/cubes/crops", self._find),
            web.get("/api/cubes/crop", self._crop),
            web.get("/api/cubes/likeliest", self._rank),
            web.post("/api/cubes/teach", self._teach),
            web.post("/api/cubes/forget", self._forget),
            web.post("/api/cubes/rename", self._rename),
            web.post("/api/cubes/remove", self._remove),
            web.get("/api/cubes/set", self._export),
            web.post("/api/cubes/set", self._import),
        ]

    async def _faces(self, request: web.Request) -> web.Response:
        """Also what the `crop`s that a phone is showing are called now."""
        shown = {key: self._crops[key] for key in request.query.getall("crop", []) if key in self._crops}
        async with self._searching:
            return reply(**await asyncio.to_thread(self._listing, shown))

    def _listing(self, shown: dict[str, Crop]) -> dict[str, Any]:
        return {
            "faces": [self._entry(face) for face in self._workshop.faces()],
            "damaged": self._workshop.damaged(),
            "names": {key: self._workshop.name_of(crop.picture) for key, crop in shown.items()},
        }

    def _entry(self, face: Face) -> dict[str, Any]:
        is_taught = isinstance(face, TaughtFace)
        version = _key(self._workshop.example(face.set, face.name)) if is_taught else ""
        return {"set": face.set, "name": face.name, "aliases": face.aliases, "is_taught": is_taught, "version": version}

    async def _picture(self, request: web.Request) -> web.Response:
        wanted = (request.query.get("set", ""), request.query.get("name", ""))
        picture = await asyncio.to_thread(self._workshop.example, *wanted)
        return web.Response(body=picture, content_type="image/jpeg", headers={"Cache-Control": "no-cache"})

    async def _find(self, request: web.Request) -> web.Response:
        async with self._searching:
            crops = await asyncio.to_thread(self._workshop.crops)
        found = {_key(crop.picture): crop for crop in crops}
        kept = self._crops | found
        self._crops = dict(list(kept.items())[-_CROPS_KEPT:])
        return reply(crops=[{"key": key, "name": crop.name, "flaw": crop.flaw} for key, crop in found.items()])

    async def _crop(self, request: web.Request) -> web.Response:
        picture = self._kept(request.query.get("key", "")).picture
        return web.Response(body=picture, content_type="image/jpeg", headers={"Cache-Control": "private, max-age=600"})

    async def _rank(self, request: web.Request) -> web.Response:
        picture = self._kept(request.query.get("key", "")).picture
        async with self._ranking:
            return reply(names=await asyncio.to_thread(self._likeliest, picture))

    async def _teach(self, request: web.Request) -> web.Response:
        lesson = await read_json(request, Lesson)
        if (crop := self._kept(lesson.crop)).flaw:
            raise Refused(HTTPStatus.CONFLICT, f"That cube is {crop.flaw}. Move it, and find the cubes again.")
        taught = (one_line(lesson.set), one_line(lesson.name), crop.picture)
        return reply(reply=await asyncio.to_thread(self._workshop.teach, *taught, replace=lesson.replace))

    async def _forget(self, request: web.Request) -> web.Response:
        face = await read_json(request, Named)
        return reply(reply=await asyncio.to_thread(self._workshop.forget, face.set, face.name))

    async def _rename(self, request: web.Request) -> web.Response:
        face = await read_json(request, Renamed)
        return reply(reply=await asyncio.to_thread(self._workshop.rename, face.set, face.name, one_line(face.new_name)))

    async def _remove(self, request: web.Request) -> web.Response:
        return reply(reply=await asyncio.to_thread(self._workshop.remove_set, (await read_json(request, OfSet)).set))

    async def _export(self, request: web.Request) -> web.Response:
        name = request.query.get("set", "")
        packed = await asyncio.to_thread(self._workshop.export_set, name)
        return attachment(packed, f"{name}.cubes", "application/octet-stream")

    async def _import(self, request: web.Request) -> web.Response:
        if self._importing.locked():
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "Another set is on its way in. Try again in a minute.")
        async with self._importing:
            packed, replace = await read_body(request, MAX_SET_BYTES, UPLOAD_SECONDS), "replace" in request.query
            name = request.query.get("as", "")
            words = await asyncio.to_thread(self._workshop.import_set, packed, replace=replace, set_name=name)
            return reply(reply=words)

    def _kept(self, key: str) -> Crop:
        if key not in self._crops:
            raise Refused(HTTPStatus.CONFLICT, "I no longer have that picture. Find the cubes again.")
        return self._crops[key]
