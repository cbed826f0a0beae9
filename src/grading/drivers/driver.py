"""Serves a student's Python function to `knight grade`. See README.md."""

import contextlib
import os
import signal
import sys
from types import FrameType

import calling

QUESTIONS, REPLIES = 3, 4


def reply(line: str) -> None:
    for stream in (sys.__stdout__, sys.__stderr__):
        with contextlib.suppress(AttributeError, ValueError):  # The student may have closed it.
            stream.flush()  # type: ignore[union-attr]
    replies.write(line + "\n")
    replies.flush()


def stop(_signal: int, frame: FrameType | None) -> None:
    """It leaves at once, since an exception could be caught."""
    line = f"stopped {calling.students_line(frame)}"
    with contextlib.suppress(RuntimeError):  # It was in the middle of printing.
        reply(line)
        os._exit(0)
    os.write(REPLIES, f"{line}\n".encode())
    os._exit(0)


def stand_in_for_file(folder: str) -> None:
    """Sets the interpreter up as if it had been started on the student's file, by a judge."""
    sys.argv[:] = [calling.FILE]
    # Last, so that a classmate's queue.py hides nothing.
    sys.path[:] = [*sys.path[1:], folder]
    sys.setrecursionlimit(10_000)


def serve(usual: str, forms: str, name: str, reads_input: str, folder: str) -> None:
    stand_in_for_file(folder)
    signal.signal(signal.SIGALRM, stop)
    with open(calling.FILE, encoding="utf-8") as file:
        source = file.read()
    solution = None
    with open(QUESTIONS, encoding="utf-8") as questions:
        for question in questions:
            milliseconds, _, line = question.partition(" ")
            signal.setitimer(signal.ITIMER_REAL, int(milliseconds) / 1000)
            if solution is None:
                solution = calling.Solution(source, usual, forms, name, bool(reads_input))
                answer = solution.reply
            else:
                answer = solution.call(line)
            signal.setitimer(signal.ITIMER_REAL, 0)
            reply(answer)


if __name__ == "__main__":
    with open(REPLIES, "w", encoding="utf-8", errors="replace") as replies:
        serve(*sys.argv[1:])
