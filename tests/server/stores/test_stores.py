import asyncio
import sqlite3
import stat
import subprocess
import tempfile
from contextlib import closing

import pytest

from rummy_harness.servers.processes import RedisProcess, free_port
from rummy_harness.servers.stores import CODE, client_of, entries_of, fill
from rummy_protocol.limits import CHAT_HISTORY
from rummy_server.stores import open_store
from rummy_server.stores.interface import Entry, Head, StoreError

pytestmark = pytest.mark.on_a_cluster_too


async def test_an_unknown_room_is_empty(store):
    assert await store.load(CODE) == (0, [])
    assert await entries_of(store, CODE, 3) == []


async def test_loading_starts_at_the_latest_checkpoint(store):
    _, entries = await fill(store, 6, checkpoints=(0, 2, 4))
    assert await store.load(CODE) == (4, entries[4:])
    assert await store.load(CODE, 1) == (4, entries[4:])
    assert await store.load(CODE, 5) == (5, entries[5:])


async def test_a_checkpoint_shelves_its_items_once_and_only_if_it_is_stored(store):
    head, _ = await fill(store, 2)
    first, second = Entry(b"first"), Entry(b"second")
    for _ in range(2):
        assert await store.append(CODE, head, first, checkpoint={"hands": [b"a", b"b"]})
    assert not await store.append(CODE, head, second, checkpoint={"hands": [b"lost"]})
    shelves = {"hands": [b"c"], "games": [b"g"]}
    assert await store.append(CODE, Head(3, first.id), second, checkpoint=shelves)
    assert await store.read_shelf(CODE, "hands", range(1, 9)) == [b"b", b"c"]
    assert await store.read_shelf(CODE, "games", range(1)) == [b"g"]
    assert await store.read_shelf(CODE, "results", range(1)) == []
    assert not await store.append(CODE, Head(), Entry(b"a new room"), checkpoint={})
    assert await store.load(CODE) == (3, [second])


async def test_an_append_needs_the_right_length_and_the_right_last_id(store):
    head, entries = await fill(store, 2)
    for wrong in (Head(), Head(1, entries[0].id), Head(3, head.last_id), Head(2, "0" * 16)):
        assert not await store.append(CODE, wrong, Entry(b"x"), checkpoint={})
    assert await store.load(CODE) == (0, entries)


async def test_a_repeated_append_is_recognised_and_stored_once(store):
    _, entries = await fill(store, 3)
    assert await store.append(CODE, Head(1, entries[0].id), entries[1])
    assert await entries_of(store, CODE, 0) == entries


async def test_racing_appends_have_one_winner(store):
    head, _ = await fill(store, 1)
    rivals = [Entry(b"same") for _ in range(200)]
    won = await asyncio.gather(*(store.append(CODE, head, e) for e in rivals))
    assert sum(won) == 1
    assert await entries_of(store, CODE, 1) == [rivals[won.index(True)]]


async def test_rooms_written_together_stay_apart_and_outlast_the_store(where):
    store = await open_store(where)
    written = await asyncio.gather(*(fill(store, 5, code=f"ROOM{n}") for n in range(20)))
    await store.close()
    store = await open_store(where)
    for number, (_, entries) in enumerate(written):
        assert await entries_of(store, f"ROOM{number}", 0) == entries
    await store.close()


async def test_a_folder_has_one_server_and_is_private(tmp_path):
    store = await open_store(tmp_path)
    with pytest.raises(StoreError, match="another rummy server"):
        await open_store(tmp_path)
    assert {stat.S_IMODE(path.stat().st_mode) for path in tmp_path.glob("rooms*")} == {0o600}
    await store.close()


async def test_a_newer_file_is_refused_untouched(tmp_path):
    path = tmp_path / "rooms.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer version"):
        await open_store(tmp_path)
    assert path.read_bytes() == before


async def test_redis_is_used_again_after_it_restarts(redis):
    # Under everysec, Redis puts a write off while a sync is slow, and a kill then loses it.
    client_of(redis.url).config_set("appendfsync", "always")
    store = await open_store(redis.url)
    head, entries = await fill(store, 2)
    redis.kill()
    with pytest.raises(StoreError):
        await store.ping()
    back = asyncio.Event()
    store.listener.on_gap = back.set
    redis.start()
    await back.wait()
    assert await store.append(CODE, head, Entry(b"x"))
    assert (await entries_of(store, CODE, 0))[:2] == entries
    await store.close()


@pytest.mark.usefixtures("redis")
async def test_redis_is_described_with_its_durability_and_without_its_password(tmp_path):
    (folder := tmp_path / "other").mkdir()
    guarded = RedisProcess(folder, "--requirepass", "sesame", "--appendfsync", "always")
    guarded.start()
    try:
        store = await open_store(guarded.url.replace("//", "//:sesame@"))
        await store.close()
        with pytest.raises(StoreError) as refused:
            await open_store(guarded.url.replace("//", "//:sesame2@"))
    finally:
        guarded.kill()
    assert "appendfsync always" in store.description
    assert "sesame" not in store.description + str(refused.value)


async def test_chat_is_kept_apart_and_bounded(store):
    _, entries = await fill(store, 1)
    lines = [b"%d" % number for number in range(CHAT_HISTORY + 5)]
    for line in lines:
        await store.add_chat(CODE, line)
    assert await store.read_chat(CODE) == lines[5:]
    assert (await store.read_chat("OTHER"), await entries_of(store, CODE, 0)) == ([], entries)


@pytest.mark.usefixtures("redis")
async def test_redis_is_reached_by_tls_or_a_unix_socket_in_any_database(tmp_path):
    (folder := tmp_path / "other").mkdir()
    certificate, key, port = folder / "c.pem", folder / "k.pem", free_port()
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    subprocess.run([*request, "-out", certificate, "-keyout", key], check=True, capture_output=True)
    tls = f"--tls-port {port} --tls-cert-file {certificate} --tls-key-file {key}"
    with tempfile.TemporaryDirectory() as short:
        other = RedisProcess(folder, *f"{tls} --tls-auth-clients no --unixsocket {short}/s".split())
        other.start()
        try:
            with pytest.raises(StoreError, match="CERTIFICATE_VERIFY_FAILED"):
                await open_store(f"rediss://localhost:{port}/3")
            store = await open_store(f"rediss://localhost:{port}/3?ssl_ca_certs={certificate}")
            _, entries = await fill(store, 1)
            await store.close()
            for database, found in ((3, entries), (0, [])):
                store = await open_store(f"unix://{short}/s?db={database}")
                assert await entries_of(store, CODE, 0) == found
                await store.close()
        finally:
            other.kill()
