"""The parts of the store, put together."""

from workers.settings import Settings
from workers.store.attempts import Attempts
from workers.store.blobs import Blobs
from workers.store.catalog import Catalog
from workers.store.database import Database
from workers.store.dialogues import Dialogues
from workers.store.jobs import Jobs
from workers.store.values import Values


class Store:
    def __init__(self, settings: Settings, blobs: Blobs | None = None) -> None:
        self.settings = settings
        self.database = Database(settings)
        self.blobs = blobs or Blobs(settings)
        self.values = Values(self.database, self.blobs)
        self.attempts = Attempts(self.database, settings.lease_seconds)

    def jobs(self, tenant: str) -> Jobs:
        return Jobs(self.database, tenant, self.settings.job_retention_seconds)

    def models(self, tenant: str) -> Catalog:
        return Catalog(self.database, "model", tenant)

    def datasets(self, tenant: str) -> Catalog:
        return Catalog(self.database, "dataset", tenant)

    def dialogues(self, tenant: str) -> Dialogues:
        return Dialogues(self.database, self.blobs, tenant)
