"""`--cluster`, against a real scheduler and two workers that are started here, on loopback."""

import json
import socket
import sys
from contextlib import ExitStack
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

import psutil
import pytest

import solrun

LOOPBACK = "127.0.0.1"
# Every port is on loopback, and there is no dashboard.
SERVE = f"""
import asyncio, sys
from distributed import Scheduler, Worker

async def serve(address=None):
    place = dict(host="{LOOPBACK}", dashboard=False, dashboard_address="{LOOPBACK}:0")
    server = Worker(address, nthreads=1, **place) if address else Scheduler(port=0, **place)
    async with server:
        print(server.address, flush=True)
        if not address and await asyncio.to_thread(sys.stdin.readline):
            await serve(server.address)
        await server.finished()

# The loop that Dask's own commands use. Windows has another by default.
asyncio.Runner(loop_factory=asyncio.SelectorEventLoop).run(serve(*sys.argv[1:]))
"""
IMPATIENT = """
import sys, solrun.cli, solrun.odds.workers.cluster as cluster
cluster._SECONDS_OF_SILENCE = 2
sys.exit(solrun.cli.main())
"""
# Dask's watch over itself would take more time than the work.
QUIET = {
    "DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False",
    "DASK_DISTRIBUTED__ADMIN__TICK__INTERVAL": "1s",
    "DASK_DISTRIBUTED__ADMIN__SYSTEM_MONITOR__INTERVAL": "60s",
}


@pytest.fixture
def serve(tmp_path_factory, monkeypatch):
    """Starts a scheduler or, given its address, a worker, in a folder where there is no game.

    A scheduler that is sent a line starts a worker in its own process.
    """
    folder = tmp_path_factory.mktemp("cluster")
    for name, value in (QUIET | {"DASK_TEMPORARY_DIRECTORY": str(folder)}).items():
        monkeypatch.setenv(name, value)
    with ExitStack() as stack:

        def serve(*address):
            command = [sys.executable, "-c", SERVE, *address]
            pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": DEVNULL}
            process = Popen(command, cwd=folder, text=True, **pipes)
            stack.callback(stack.enter_context(process).kill)
            return process, process.stdout.readline().strip()

        yield serve


def test_a_cluster_from_its_start_to_its_end(odds, serve, plugged):
    scheduler, address = serve()
    Path("mine.sol").write_text('game "Mine" extends golf\ntableau 6\n')
    work = "mine.sol", "--deals", 400, "--nodes", 200
    run = odds.start(*work, "--cluster", address, "--out", "run.jsonl", "--json")
    assert "no workers" in run.stderr.readline()

    # The run is held still while a worker starts, so that it can't end before both have had work.
    doomed, _ = serve(address)
    odds.wait_until(odds.kept)
    psutil.Process(run.pid).suspend()
    print(file=scheduler.stdin, flush=True)
    survivor = scheduler.stdout.readline().strip()
    psutil.Process(run.pid).resume()
    before = len(odds.kept())
    odds.wait_until(lambda: len(odds.kept()) > before + 5)
    assert run.poll() is None
    doomed.kill()
    out, err = run.communicate()
    assert run.returncode == 0 and "Traceback" not in err
    assert sorted(line["deal"] for line in odds.kept()) == list(range(1, 401))
    verdicts, game = [line["verdict"] for line in odds.kept()], solrun.load("mine.sol")
    assert all(json.loads(out)[each] == verdicts.count(each) for each in solrun.Verdict)
    for line in odds.kept()[::20]:
        here = solrun.solve(game.deal(line["deal"]), nodes=200)
        assert (here.verdict, here.nodes) == (line["verdict"], line["nodes"])

    # The plugin is taken away once the command has loaded it, so only the worker lacks it.
    with Path("obedient.py").open("a") as plugin:
        plugin.write("\nos.remove(__file__)\n")
    run = odds.start(*plugged, "--cluster", address)
    err = run.communicate()[1]
    assert run.returncode == 1 and "Traceback" not in err
    assert all(each in err for each in ("obedient", "can't play", survivor))

    run = odds.start("clock", "--deals", 10**9, "--cluster", address, "--out", "more.jsonl")
    odds.wait_until(lambda: odds.kept("more.jsonl"))
    scheduler.kill()
    err = run.communicate()[1]
    assert run.returncode == 1 and "was lost" in err and "Traceback" not in err


def test_a_scheduler_that_falls_silent_is_given_up(serve):
    scheduler, address = serve()
    command = [sys.executable, "-c", IMPATIENT, "odds", "golf", "--cluster", address]
    with ExitStack() as stack:
        run = stack.enter_context(Popen(command, text=True, stdout=DEVNULL, stderr=PIPE))
        stack.callback(run.kill)
        assert "no workers" in run.stderr.readline()
        psutil.Process(scheduler.pid).suspend()
        err = run.communicate(timeout=60)[1]
    assert run.returncode == 1 and "was lost" in err and "Traceback" not in err


def test_an_unreachable_scheduler_is_a_clear_error(odds):
    with socket.socket() as ours:
        ours.bind((LOOPBACK, 0))
        address = f"{LOOPBACK}:{ours.getsockname()[1]}"
    run = odds.start("golf", "--cluster", address)
    out, err = run.communicate(timeout=30)
    assert (run.returncode, out) == (1, "")
    assert err.startswith(f"No Dask scheduler answers at '{address}'") and err.count("\n") == 1


def test_without_dask_the_extra_is_named(odds, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, err = odds("golf", "--cluster", "unused")
    assert status == 1 and f"{sys.executable} -m pip install distributed" in err
