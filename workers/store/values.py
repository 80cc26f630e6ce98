"""Where a value goes, and how a blob that no record names gets removed.

A blob is listed as rubbish before it is written. The script that stores its record takes it off
the list, and the one that deletes its record puts it back, so a crash at any point leaks nothing.
"""

import io
from typing import IO

from workers.store.blobs import Blobs, Stored
from workers.store.database import FORMAT_VERSION, Database, Fields, new_id

MOST_INLINE_BYTES = 32 * 1024


class Values:
    def __init__(self, database: Database, blobs: Blobs) -> None:
        self._database, self._blobs = database, blobs

    def put(self, tenant: str, name: str, json: bytes) -> Fields:
        """The fields under which a record keeps this value."""
        if len(json) <= MOST_INLINE_BYTES:
            return {name: json.decode()}
        return self.put_file(tenant, name, io.BytesIO(json))

    def put_file(self, tenant: str, name: str, content: IO[bytes]) -> Fields:
        key = f"v{FORMAT_VERSION}/{tenant}/{new_id(name)}"
        self._database.call("reserve_blob", blob=key)
        try:
            self._blobs.write(key, content)
        except OSError:
            self._blobs.delete(key)  # at once, since the disk may be full
            raise
        return {f"{name}_blob": key}

    def sweep(self) -> None:
        while keys := self._database.call("rubbish"):
            for key in keys:
                self._blobs.delete(key)
            self._database.call("forget_blobs", blobs=keys)


def stored(record: Fields, name: str) -> Stored:
    return Stored(record.get(name), record.get(f"{name}_blob"))
