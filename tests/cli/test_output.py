import contextlib
import os
import pty
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest


def on_terminal(knight, line):
    ours, theirs = pty.openpty()
    environment = dict(knight.environment, TERM="xterm", NO_COLOR="")
    with subprocess.Popen(
        ["bash", "-c", line],
        stdout=theirs,
        stderr=theirs,
        stdin=subprocess.DEVNULL,
        env=environment,
    ):
        os.close(theirs)
        shown = b""
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 65536):
                shown += chunk
    os.close(ours)
    return shown.decode()


def test_colour_appears_only_on_a_terminal_that_wants_it(knight):
    assert "\x1b[" in on_terminal(knight, "knight field a1 --show")
    assert "\x1b[" not in on_terminal(knight, "NO_COLOR=1 knight field a1 --show")
    assert "\x1b[" not in knight("field a1 --show")


def test_progress_appears_only_on_a_terminal(knight):
    slow_rows = "{ echo 1 1; sleep 1.5; echo 2 2; } | knight batch >/dev/null"
    assert "working" in on_terminal(knight, slow_rows)
    assert knight.shell(slow_rows).stderr == ""


def test_work_that_reports_nothing_still_shows_progress(knight):
    endless_walls = "(yes '# a comment' || true) | knight distance a1 h8 --blocked - --max-time 2.5"
    assert "working: " in on_terminal(knight, endless_walls)
    assert "working" not in on_terminal(knight, "sleep 1.5 | knight distance a1 h8 --blocked -")


@pytest.mark.parametrize(
    "line", ["knight path 0,0 500,1 --all", "(yes 1 1 || true) | knight batch"]
)
def test_a_closed_pipe_ends_the_command_quietly(knight, line):
    result = knight.shell(f"{line} | head -n 1")
    assert (result.returncode, result.stderr, result.stdout.count("\n")) == (0, "", 1)


@pytest.mark.parametrize(
    "line", ["knight path a1 z9 -o kept", "ulimit -f 1; knight field 1,1 --board 99 -o kept"]
)
def test_a_failure_leaves_the_old_file_and_no_other(knight, line):
    (knight.folder / "kept").write_text("old")
    assert knight.shell(line).returncode == 2
    assert [(path.name, path.read_text()) for path in knight.folder.iterdir()] == [("kept", "old")]


def test_a_file_may_be_replaced_by_its_own_answers_through_a_link(knight):
    rows = knight.folder / "rows"
    rows.write_text("5 5\n")
    rows.chmod(0o640)
    (knight.folder / "link").symlink_to(rows)
    knight("batch rows -o link")
    assert (rows.read_text(), rows.stat().st_mode & 0o777) == ("4\n", 0o640)


def test_a_closed_pipe_does_not_hide_a_bad_row(knight):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [knight.path, "batch"], input=b"1 x\n", stdout=writer, stderr=subprocess.PIPE, check=False
    )
    os.close(writer)
    assert (result.returncode, b"line 1" in result.stderr) == (2, True)


@pytest.mark.parametrize("target", ["/dev/stderr 2>>log", "/dev/fd/1 >>log", "/dev/fd/7 7>>log"])
def test_writing_to_a_descriptor_appends_to_its_log(knight, target):
    (knight.folder / "log").write_text("first\n")
    knight(f"distance a1 h8 -o {target}")
    assert (knight.folder / "log").read_text() == "first\n6\n"


def test_a_dangling_link_is_followed_and_a_loop_refused(knight):
    (knight.folder / "link").symlink_to("gone")
    knight("distance a1 h8 -o link")
    assert (knight.folder / "gone").read_text() == "6\n"
    (knight.folder / "loop").symlink_to("loop")
    assert knight.shell("knight distance a1 h8 -o loop").returncode == 2


@pytest.mark.parametrize("number", [signal.SIGQUIT, signal.SIGTERM])
def test_a_signal_leaves_no_file_behind(knight, number):
    line = f"ulimit -c 0; exec {knight.path} batch -o out"
    with subprocess.Popen(
        ["bash", "-c", line],
        cwd=knight.folder,
        stdin=subprocess.PIPE,
        # A shell has its background jobs ignore SIGQUIT, and the tests may be one.
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as process:
        while not any(knight.folder.iterdir()):
            time.sleep(0.01)
        time.sleep(0.2)
        process.send_signal(number)
        assert process.wait(timeout=60) == -number
    assert not any(knight.folder.iterdir())


@pytest.mark.parametrize("words", ["check -o out", "distance a1 b3 --map -", "path 0,0 9000000,0"])
def test_the_time_limit_ends_a_wait_on_a_pipe(knight, words):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [knight.path, *words.split(), "--max-time", "0.3"]
    with subprocess.Popen(command, cwd=knight.folder, **pipes) as process:
        assert process.wait(timeout=60) == 3
        assert process.stderr.read().count(b"--max-time") == 1
    assert not any(knight.folder.iterdir())


@pytest.mark.parametrize(
    ("words", "stream"), [("path 0,0 90000,0", "stdout"), ("batch bad-rows", "stderr")]
)
def test_a_full_pipe_that_does_not_block_is_waited_for(knight, words, stream):
    (knight.folder / "bad-rows").write_text("1 1\n" + "1 x\n" * 5000)
    expected = getattr(knight.shell(f"knight {words}"), stream)
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    filling = 0
    with contextlib.suppress(BlockingIOError):
        while True:
            filling += os.write(writer, b"x" * 4096)
    streams = {"stdout": subprocess.DEVNULL, stream: writer}
    with subprocess.Popen([knight.path, *words.split()], cwd=knight.folder, **streams):
        os.close(writer)
        time.sleep(0.5)
        with open(reader) as pipe:
            assert pipe.read()[filling:] == expected != ""


@pytest.fixture
def in_a_closed_folder(knight):
    """A writable file, and a way to run the command as someone who cannot change its folder."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "out").write_text("the old contents")
        (folder / "out").chmod(0o666)
        (folder / "drafts").mkdir()
        (folder / "drafts").chmod(0o777)
        shutil.copy(knight.path, folder)

        def run(line, mode):
            folder.chmod(mode)
            result = subprocess.run(
                ["bash", "-c", line],
                cwd=folder,
                env=dict(os.environ, TMPDIR=str(folder / "drafts")),
                user=65534 if os.geteuid() == 0 else None,  # Permissions do not bind root.
                check=False,
            )
            assert {path.name for path in folder.rglob("*")} == {"out", "drafts", "knight"}
            return result.returncode, (folder / "out").read_text()

        yield run
        folder.chmod(0o700)


@pytest.mark.parametrize("mode", [0o555, 0o1777])
def test_a_writable_file_is_written_though_it_cannot_be_replaced(in_a_closed_folder, mode):
    assert in_a_closed_folder("./knight path a1 z9 -o out", mode) == (2, "the old contents")
    assert in_a_closed_folder("./knight distance a1 h8 -o out", mode) == (0, "6\n")
    assert in_a_closed_folder("./knight path a1 b3 -o out", mode) == (0, "a1 b3\n")


def test_ctrl_c_in_the_explorer_spares_the_browser(knight):
    for opener in ("xdg-open", "open"):
        (knight.folder / opener).write_text(
            "#!/bin/sh\ntouch opened\n"
            "for i in $(seq 600); do [ -e stopped ] && exec touch survived; sleep 0.1; done\n"
        )
        (knight.folder / opener).chmod(0o755)

    def appears(name):
        deadline = time.monotonic() + 30
        while not (knight.folder / name).exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        return (knight.folder / name).exists()

    with subprocess.Popen(
        [knight.path, "explore"],
        cwd=knight.folder,
        env=dict(os.environ, PATH=f"{knight.folder}:{os.environ['PATH']}"),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        has_opened = appears("opened")
        os.killpg(server.pid, signal.SIGINT)  # As a terminal does.
    (knight.folder / "stopped").touch()
    assert has_opened
    assert appears("survived")


def test_every_example_in_the_help_runs(knight):
    commands = ["distance", "path", "count", "meet", "field", "check", "trace", "batch"]
    for command in commands:
        examples = knight(f"{command} --help").split("Examples:\n")[1].split("\n\n")[0]
        assert f"knight {command}" in examples
        for example in examples.splitlines():
            assert knight.shell(example).returncode == 0, example
