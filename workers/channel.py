"""Messages between a parent and its child, as length-prefixed MessagePack."""

import socket
import struct
from collections.abc import Callable
from typing import Any

import msgspec

_LENGTH = struct.Struct("!Q")


class Channel:
    def __init__(
        self, connection: socket.socket, on_idle: Callable[[], None] = lambda: None
    ) -> None:
        """`on_idle` is called whenever the socket's timeout passes, and may raise to stop."""
        self.connection, self.on_idle = connection, on_idle

    def send(self, *message: Any) -> None:
        payload = msgspec.msgpack.encode(message)
        rest = memoryview(_LENGTH.pack(len(payload)) + payload)
        while rest:
            try:
                rest = rest[self.connection.send(rest) :]
            except TimeoutError:
                self.on_idle()

    def receive(self) -> list[Any]:
        (length,) = _LENGTH.unpack(self._exactly(_LENGTH.size))
        message: list[Any] = msgspec.msgpack.decode(self._exactly(length))
        return message

    def _exactly(self, size: int) -> bytearray:
        data = bytearray(size)
        rest = memoryview(data)
        while rest:
            try:
                count = self.connection.recv_into(rest)
            except TimeoutError:
                self.on_idle()
                continue
            if count == 0:
                raise EOFError
            rest = rest[count:]
        return data
