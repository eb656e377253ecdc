"""A browser's own packs: reading a list, keeping it, sharing it, exporting and printing it."""

import re
from functools import partial
from typing import Literal
from urllib.parse import quote

import msgspec
from msgspec.structs import asdict, replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from topchrono import content
from topchrono.games import GAMES
from topchrono.games.protocol import require
from topchrono.packs.model import MAX_NAME, Entry, Kind, Pack, clean, tidy
from topchrono.rooms.codes import digest, new_secret
from topchrono.rooms.format import Unreadable
from topchrono.server import http, limits, messages, shelf
from topchrono.server.workers import apart
from topchrono.stores.protocol import StoredPack

MIN_KEY = 20


class Draft(msgspec.Struct):
    name: str
    kind: Kind
    entries: list[Entry]
    hidden: bool = False


class Link(msgspec.Struct):
    link: str
    hidden: bool = False


class Printing(msgspec.Struct):
    game: str
    lang: str
    paper: Literal["a4", "letter"] = "a4"
    backs: bool = False
    ink_saving: bool = False
    pack: str = ""
    fill: bool = False


def _key(request: Request) -> str:
    key = request.headers.get("authorization", "").removeprefix("Bearer ")
    require(len(key) >= MIN_KEY, "no-key")
    return key


async def _owned(request: Request, pack_id: str = "") -> StoredPack:
    return await shelf.owned(
        http.site(request).hub.store, pack_id or request.path_params["id"], _key(request)
    )


def _shown(pack_id: str, label: shelf.Label) -> dict[str, object]:
    return asdict(label) | {"id": pack_id, "share": label.share and f"{pack_id}.{label.share}"}


def _heavy(request: Request) -> None:
    http.spend(request, http.site(request).hub.quotas.files)


def _download(data: bytes, name: str, media_type: str) -> Response:
    plain = re.sub(r"[^A-Za-z0-9.-]+", "_", name)  # for clients that only know the older form
    disposition = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name, safe='')}"
    return Response(data, 200, {"content-disposition": disposition, "cache-control": "no-store"}, media_type)


def _read_list(data: bytes, kind: Kind, filename: str, column: str | None) -> bytes:
    from topchrono.packs.reading import read

    return messages.encode(read(data, kind, filename=filename, column=column))


def _read_draft(data: bytes, key: str) -> StoredPack:
    draft = messages.decode(data, msgspec.json.Decoder(Draft))
    pack = Pack(clean(draft.name), draft.kind, tidy(draft.entries, draft.kind))
    require(pack.name, "pack-unnamed")
    require(len(pack.name) <= MAX_NAME, "text-too-long")
    require(pack.entries, "pack-empty")
    return shelf.packed("", key, shelf.Label(pack.name, pack.kind, len(pack.entries), draft.hidden), pack)


def _print(job: Printing, pack: Pack | None) -> bytes:
    from topchrono.printing import render

    return render(
        job.game,
        job.lang,
        paper=job.paper,
        backs=job.backs,
        ink_saving=job.ink_saving,
        pack=pack,
        fill=job.fill,
    )


async def read_list(request: Request) -> Response:
    query = request.query_params
    require(query.get("kind", "words") in ("words", "forfeits"), "bad-option")
    kind: Kind = "forfeits" if query.get("kind") == "forfeits" else "words"
    _heavy(request)
    data = await http.body(request, limits.LIST_BYTES)
    reading = await apart(partial(_read_list, data, kind, query.get("filename", ""), query.get("column")))
    return Response(reading, media_type="application/json")


async def mine(request: Request) -> Response:
    shown = []
    for pack_id, stored in (await http.site(request).hub.store.pack_labels(digest(_key(request)))).items():
        try:
            shown.append(_shown(pack_id, shelf.label_of(stored)))
        except Unreadable as error:
            shown.append({"id": pack_id, "name": "", "error": error.code})
    return http.answer({"packs": sorted(shown, key=lambda pack: str(pack["name"]).casefold())})


async def _new_id(request: Request) -> str:
    hub = http.site(request).hub
    require(
        len(await hub.store.pack_labels(digest(_key(request)))) < limits.PACKS_PER_OWNER, "too-many-packs"
    )
    http.spend(request, hub.quotas.new_packs)
    return new_secret(hub.rng)


async def _keep(request: Request, stored: StoredPack, status: int = 200) -> Response:
    await http.site(request).hub.store.save_pack(stored)
    return http.answer(_shown(stored.id, shelf.label_of(stored.label)), status)


async def save(request: Request) -> Response:
    _heavy(request)
    key = _key(request)
    stored = await apart(partial(_read_draft, await http.body(request, limits.PACK_BYTES), key))
    if "id" not in request.path_params:
        return await _keep(request, stored._replace(id=await _new_id(request)), 201)
    # Only now: while the draft was read, the pack may have been deleted, or its link withdrawn.
    old = await _owned(request)
    label = replace(shelf.label_of(stored.label), share=shelf.label_of(old.label).share)
    return await _keep(request, shelf.relabelled(stored._replace(id=old.id), label))


async def show(request: Request) -> Response:
    stored = await _owned(request)
    return http.answer(
        _shown(stored.id, shelf.label_of(stored.label)) | {"entries": shelf.pack_of(stored).entries}
    )


async def delete(request: Request) -> Response:
    await http.site(request).hub.store.delete_pack((await _owned(request)).id)
    return http.answer({})


async def share(request: Request) -> Response:
    stored = await _owned(request)
    label = shelf.label_of(stored.label)
    secret = "" if request.method == "DELETE" else label.share or new_secret(http.site(request).hub.rng)
    return await _keep(request, shelf.relabelled(stored, replace(label, share=secret)))


async def preview_link(request: Request) -> Response:
    link = await http.json_body(request, Link)
    label = shelf.label_of((await shelf.shared(http.site(request).hub.store, link.link)).label)
    return http.answer({"name": label.name, "kind": label.kind, "count": label.count})


async def copy_link(request: Request) -> Response:
    link = await http.json_body(request, Link)
    stored = await shelf.shared(http.site(request).hub.store, link.link)
    label = replace(shelf.label_of(stored.label), share="", hidden=link.hidden)
    copy = shelf.relabelled(stored, label)._replace(id=await _new_id(request), owner=digest(_key(request)))
    return await _keep(request, copy, 201)


async def export(request: Request) -> Response:
    from topchrono.packs import export as exports

    extension = request.query_params.get("format", "txt")
    require(extension in exports.FORMATS, "bad-option")
    _heavy(request)
    pack = shelf.pack_of(await _owned(request))
    data = await apart(partial(exports.export, pack, extension))
    return _download(data, f"{pack.name}.{extension}", exports.FORMATS[extension])


async def print_game(request: Request) -> Response:
    job = await http.json_body(request, Printing)
    require(job.game in GAMES and job.lang in content.languages(), "bad-option")
    _heavy(request)
    pack = shelf.pack_of(await _owned(request, job.pack)) if job.pack else None
    pdf = await apart(partial(_print, job, pack))
    return _download(pdf, f"{job.game}-{job.lang}.pdf", "application/pdf")


ROUTES = [
    Route("/api/lists", read_list, methods=["POST"]),
    Route("/api/packs", mine),
    Route("/api/packs", save, methods=["POST"]),
    Route("/api/packs/{id}", show),
    Route("/api/packs/{id}", save, methods=["PUT"]),
    Route("/api/packs/{id}", delete, methods=["DELETE"]),
    Route("/api/packs/{id}/link", share, methods=["POST", "DELETE"]),
    Route("/api/packs/{id}/file", export),
    Route("/api/links/preview", preview_link, methods=["POST"]),
    Route("/api/links/copy", copy_link, methods=["POST"]),
    Route("/api/print", print_game, methods=["POST"]),
]
