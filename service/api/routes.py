"""Every endpoint, for the kinds that are registered by now."""

from service.api import dialogues, jobs, status
from service.api.datasets import dataset_endpoints
from service.api.endpoints import Endpoint
from service.api.models import model_endpoints


def all_endpoints() -> list[Endpoint]:
    return [
        *jobs.endpoints,
        *model_endpoints(),
        *dataset_endpoints(),
        *dialogues.endpoints,
        *status.endpoints,
    ]
