"""A plug-in whose jobs stall, swell, crash and fail on request."""

import ctypes
import os
import time
from pathlib import Path

from marshmallow import fields

from algorithms.kind import Kind, Outcome
from algorithms.registry import register
from algorithms.schema import Number, Schema, given


class Fault(Schema):
    action = fields.String(required=True)
    seconds = Number(load_default=0)
    diary = fields.String()  # a file that gets the process id of each attempt


class NoOptions(Schema):
    pass


class Report(Schema):
    pid = given(int, "The process that finished the job.")


def run(fault, options, context):
    attempt = 1
    if "diary" in fault:
        with Path(fault["diary"]).open("a") as diary:
            print(os.getpid(), file=diary)
        attempt = len(Path(fault["diary"]).read_text().split())
    action, _, when = fault["action"].partition(" ")
    if when == "once" and attempt > 1:
        action = "succeed"
    if action == "stall":
        ctypes.PyDLL(None).sleep(600)  # native code that holds the interpreter's lock
    elif action == "swell":
        ballast = b"x" * (700 * 1024 * 1024)
        ctypes.PyDLL(None).sleep(len(ballast))
    elif action == "crash":
        ctypes.string_at(0)
    elif action == "raise":
        raise KeyError("a secret")
    started = time.monotonic()
    while (spent := time.monotonic() - started) < fault["seconds"]:
        context.report("sleeping", spent / fault["seconds"])
        time.sleep(0.01)
    return Outcome({"pid": os.getpid()})


register(
    Kind(
        name="fault",
        summary="Misbehave.",
        input=Fault,
        options=NoOptions,
        result=Report,
        examples=({"input": {"action": "succeed"}},),
        read=lambda request: request.source,
        run=run,
    )
)
