"""Compiling the kernels once, where the operator can see it."""

import time

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from algorithms.registry import KINDS
from workers.kernels import use_kernel_folder, warm_up
from workers.settings import SetupError


def are_kernels_compiled() -> bool:
    return (use_kernel_folder() / "complete").exists()


def compile_kernels() -> None:
    if are_kernels_compiled():
        return
    folder, console, started = use_kernel_folder(), Console(stderr=True), time.monotonic()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(f"{error}. Set RULEWRIGHT_KERNELS to a writable folder.") from None
    console.print("Compiling the kernels. This happens once.")
    columns = SpinnerColumn(), TextColumn("compiling"), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True) as progress:
        progress.add_task("")
        for number, kind in enumerate(warm_up(), 1):
            console.print(f"  {number}/{len(KINDS)} {kind}", highlight=False)
    (folder / "complete").touch()
    console.print(f"Compiled in {time.monotonic() - started:.0f} s.", highlight=False)
