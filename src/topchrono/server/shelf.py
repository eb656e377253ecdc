"""Packs in the store. A pack belongs to whoever holds the key that it was saved with."""

import hmac

from msgspec import Struct

from topchrono.games.protocol import Illegal
from topchrono.packs.model import Kind, Pack
from topchrono.rooms.codes import digest
from topchrono.rooms.format import unwrap, wrap
from topchrono.stores.protocol import Store, StoredPack

FORMAT = 1


class Label(Struct, frozen=True):
    name: str
    kind: Kind
    count: int
    hidden: bool = False  # its owner would rather not see the entries
    share: str = ""  # the secret in its link, while it is shared


def label_of(stored: bytes) -> Label:
    return unwrap(stored, Label, FORMAT)


def pack_of(stored: StoredPack) -> Pack:
    return unwrap(stored.data, Pack, FORMAT)


def packed(pack_id: str, key: str, label: Label, pack: Pack) -> StoredPack:
    return StoredPack(pack_id, digest(key), wrap(label, FORMAT), wrap(pack, FORMAT))


def relabelled(stored: StoredPack, label: Label) -> StoredPack:
    return stored._replace(label=wrap(label, FORMAT))


async def owned(store: Store, pack_id: str, key: str) -> StoredPack:
    stored = await store.load_pack(pack_id)
    if stored is None or not hmac.compare_digest(stored.owner, digest(key)):
        raise Illegal("pack-gone")
    return stored


async def shared(store: Store, link: str) -> StoredPack:
    pack_id, _, secret = link.partition(".")
    stored = await store.load_pack(pack_id)
    if stored is None or not secret or digest(label_of(stored.label).share) != digest(secret):
        raise Illegal("pack-gone")
    return stored
