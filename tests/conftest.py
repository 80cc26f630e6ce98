from pathlib import Path

import pytest
from hypothesis import settings

from benchmarks.live_service import LiveService
from benchmarks.public_data import SHARED_DATA
from workers.kernels import use_kernel_folder

ROOT = Path(__file__).parents[1]

use_kernel_folder()
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    with LiveService(tmp_path_factory.mktemp("service"), workers=1) as live:
        yield live


@pytest.fixture
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip(f"the public test data is not at {SHARED_DATA}")
    return SHARED_DATA
