"""Where other people's data is looked for. None of it is part of the project."""

import os
from pathlib import Path

SHARED_DATA = Path(os.environ.get("SHARED_DATA") or Path(__file__).parents[2] / "shared" / "data")
AUTOMATA = SHARED_DATA / "automata"
