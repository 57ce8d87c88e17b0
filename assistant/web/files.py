"""The page's own files. They are read once, so no request ever names a path on disk."""

from importlib.resources import files

from aiohttp import web

_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


def routes() -> list[web.RouteDef]:
    folder = files("assistant.web") / "static"
    bodies = {file.name: file.read_bytes() for file in folder.iterdir() if file.name.rpartition(".")[2] in _TYPES}

    async def serve(request: web.Request) -> web.Response:
        name = request.match_info.get("name", "index.html")
        if name not in bodies:
            raise web.HTTPNotFound
        return web.Response(body=bodies[name], content_type=_TYPES[name.rpartition(".")[2]], charset="utf-8")

    return [web.get("/", serve), web.get("/gm", serve), web.get("/gm/", serve), web.get("/static/{name}", serve)]
