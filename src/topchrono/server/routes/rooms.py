"""Making and finding rooms, and what a lobby or a summary asks for beside the socket."""

import asyncio
from typing import Annotated

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from topchrono import content
from topchrono.games import GAMES
from topchrono.games.protocol import Illegal, require
from topchrono.rooms import boxes, codes, devices, views
from topchrono.rooms.model import Room
from topchrono.server import addresses, http, supplies
from topchrono.server.peers import is_nearby

Short = Annotated[str, msgspec.Meta(max_length=80)]


class NewRoom(msgspec.Struct):
    game: str = next(iter(GAMES))
    lang: str = ""


class Drawing(msgspec.Struct):
    text: Annotated[str, msgspec.Meta(min_length=1, max_length=400)]


class Stuck(msgspec.Struct):
    lang: str
    letters: Short
    words: Annotated[list[Short], msgspec.Meta(max_length=60)]


async def health(request: Request) -> Response:
    await http.site(request).hub.store.check()
    return http.answer({"ok": True})


async def create(request: Request) -> Response:
    wanted, hub = await http.json_body(request, NewRoom), http.site(request).hub
    lang = wanted.lang or http.language(request)
    require(wanted.game in GAMES and lang in content.languages(), "bad-option")
    http.spend(request, hub.quotas.rooms, "too-many-rooms")
    code, token = await hub.create_room(wanted.game, lang)
    return http.answer({"code": code, "token": token}, 201)


async def _find(request: Request) -> Room:
    hub = http.site(request).hub
    code = codes.read_code(request.path_params["code"])
    room = await hub.peek(code) if code else None
    # After the wait, or guesses sent all at once would all be answered.
    if room is None:
        http.spend(request, hub.quotas.wrong_codes, "too-many-codes")
        raise Illegal("no-room")
    require(not hub.quotas.wrong_codes.is_empty(http.address(request), hub.clock.now()), "too-many-codes")
    return room


def _chore(request: Request) -> None:
    http.spend(request, http.site(request).hub.quotas.chores)


async def facts(request: Request) -> Response:
    return http.answer(views.public_facts(await _find(request)))


async def unknown_words(request: Request) -> Response:
    """How many of the room's own words its bots have no clues for."""
    from topchrono.bots.player import knows

    room = await _find(request)
    token = request.headers.get("authorization", "").removeprefix("Bearer ")
    require(devices.recognise(room.party, token), "no-key")
    _chore(request)
    packs = await supplies.packs_in_use(http.site(request).hub.store, room, "words")
    words = [word.text for word in room.party.words]
    words += [entry.text for entry in boxes.entries(room.party, "words", packs)]
    unknown = await asyncio.to_thread(
        lambda: sum(not knows(room.party.settings.lang, word) for word in words)
    )
    return http.answer({"unknown": unknown, "words": len(words)})


async def hints(request: Request) -> Response:
    from topchrono.bots.hints import could_have_said

    stuck = await http.json_body(request, Stuck)
    require(stuck.lang in content.languages(), "bad-option")
    _chore(request)
    clues = await asyncio.to_thread(
        lambda: {w: could_have_said(stuck.lang, w, stuck.letters) for w in stuck.words}
    )
    return http.answer({"clues": clues})


async def reach(request: Request) -> Response:
    config = http.site(request).config
    visible = config.public_url or is_nearby(http.address(request))
    urls = addresses.for_phones(config) if visible else []
    return http.answer({"urls": urls, "public": bool(config.public_url)})


async def qr(request: Request) -> Response:
    """A POST, to keep Wi-Fi passwords and seat tickets out of proxies' logs."""
    import segno

    text = (await http.json_body(request, Drawing)).text
    _chore(request)
    code = await asyncio.to_thread(segno.make_qr, text, error="m", encoding="utf-8")
    return http.answer({"rows": ["".join(map(str, row)) for row in code.matrix]})


ROUTES = [
    Route("/healthz", health),
    Route("/api/rooms", create, methods=["POST"]),
    Route("/api/rooms/{code}", facts),
    Route("/api/rooms/{code}/unknown-words", unknown_words),
    Route("/api/hints", hints, methods=["POST"]),
    Route("/api/addresses", reach),
    Route("/api/qr", qr, methods=["POST"]),
]
