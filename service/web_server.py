"""gunicorn, with gevent so that waiting clients cost no thread."""

from typing import Any

from gunicorn.app.base import BaseApplication

from workers.settings import Settings


class WebServer(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, descriptor: int) -> None:
        self._settings, self._descriptor = settings, descriptor
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": f"fd://{self._descriptor}",
            "workers": self._settings.api_processes,
            "worker_class": "gevent",
            "worker_connections": 10_000,
            "keepalive": 75,
            "graceful_timeout": 2,
            "loglevel": "warning",
            "control_socket_disable": True,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        from service.api.app import create_app  # only now has gevent patched the library

        return create_app(self._settings)
