"""Kinds from outside this project."""

import importlib

from workers.settings import Settings, SetupError


def load_plugins(settings: Settings) -> None:
    """Import the modules named in the settings, which register their kinds as they load."""
    for module in filter(None, map(str.strip, settings.plugins.split(","))):
        try:
            importlib.import_module(module)
        except ImportError as error:
            raise SetupError(f"The plug-in {module} cannot be imported: {error}") from None
