"""One log format for every process."""

import logging


def start_logging(part: str) -> None:
    logging.basicConfig(
        level=logging.INFO,
        format=f"%(asctime)s %(levelname)s {part}[%(process)d] %(message)s",
    )
