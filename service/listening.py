"""The listening socket. There are no API keys, so it is on loopback or nowhere."""

import ipaddress
import socket

from workers.settings import Settings, SetupError


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def listen(settings: Settings) -> socket.socket:
    host, port = settings.host, settings.port
    if not is_loopback(host):
        raise SetupError(
            f"{host} is not a loopback address. The service has no access control, so it listens "
            "on 127.0.0.1, ::1 or localhost only."
        )
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise SetupError(f"Cannot listen on port {port}: {error.strerror}. Try --port.") from None


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
