"""The workers of a Dask cluster. Dask is an optional extra, so it is imported only here."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from queue import Empty, SimpleQueue
from threading import Lock
from typing import Any

from solrun.core import SolrunError
from solrun.installation import how_to_add

from ..words import say
from .batches import Batch, Report, work_on

_SECONDS_TO_CONNECT = 4
_SECONDS_BETWEEN_COUNTS = 1
# A scheduler that has frozen keeps its connections open, and Dask would wait for ever.
_SECONDS_OF_SILENCE = 30
# One runs while the next is on its way.
_BATCHES_PER_WORKER = 2
# A budget is in the whole process's CPU time, so a worker's threads must take turns.
_ONE_AT_A_TIME = Lock()


class Cluster:
    """Workers may join and leave at any time. Raises `SolrunError` without a scheduler."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError as error:
            raise SolrunError(say("cluster.no_dask", advice=how_to_add("distributed"))) from error
        from logging import CRITICAL, getLogger

        # Dask logs, with tracebacks, the same failures that it raises.
        for name in "distributed", "distributed.client":
            getLogger(name).setLevel(CRITICAL)
        self._dask: Any = distributed
        self._address = address
        self._running: dict[Any, Batch] = {}
        self._ended: SimpleQueue[Any] = SimpleQueue()
        with self._reporting("cluster.unreachable"):
            if not address.strip():
                raise ValueError("no address")
            self._client = self._dask.Client(
                address, timeout=_SECONDS_TO_CONNECT, set_as_default=False
            )
        self._count_workers()

    def has_room(self) -> bool:
        return len(self._running) < self.count * _BATCHES_PER_WORKER

    def submit(self, batch: Batch) -> None:
        with self._reporting("cluster.lost"):
            future = self._client.submit(_work_on_cluster, _Sealed(batch), pure=False)
        self._running[future] = batch
        future.add_done_callback(self._ended.put)

    def collect(self, seconds: float) -> list[tuple[Batch, Report | None]]:
        try:
            future = self._ended.get(timeout=seconds)
        except Empty:
            future = None
        ended = [] if future is None else [(self._running.pop(future), self._report_of(future))]
        if time.monotonic() - self._counted > _SECONDS_BETWEEN_COUNTS:
            self._count_workers()
        return ended

    def close(self) -> None:
        with suppress(Exception):
            self._client.close(timeout=_SECONDS_TO_CONNECT)

    def _report_of(self, future: Any) -> Report | None:
        with self._reporting("cluster.failed" if future.status == "error" else "cluster.lost"):
            try:
                report: Report = future.result(timeout=_SECONDS_OF_SILENCE)
            except self._dask.KilledWorker:
                return None
        return report

    def _count_workers(self) -> None:
        with self._reporting("cluster.lost"):
            self.count = len(self._client.nthreads(callback_timeout=_SECONDS_OF_SILENCE))
        self._counted = time.monotonic()

    @contextmanager
    def _reporting(self, key: str) -> Iterator[None]:
        from asyncio import CancelledError

        try:
            yield
        except (Exception, CancelledError) as error:
            cause = str(error.__cause__ or error).strip().partition("\n")[0] or repr(error)
            raise SolrunError(say(key, address=self._address, cause=cause)) from error


class _Sealed:
    """A batch with its sender's version. Dask would search a bare tuple for tasks."""

    def __init__(self, batch: Batch) -> None:
        self.batch, self.version = batch, _version()


@cache
def _version() -> str:
    from importlib.metadata import version

    return version("solrun")


def _work_on_cluster(sealed: _Sealed) -> Report:
    from distributed import get_worker

    if sealed.version != _version():
        report = Report([], say("worker.other_version", theirs=_version(), ours=sealed.version))
    else:
        with _ONE_AT_A_TIME:
            report = work_on(sealed.batch)
    if report.fault:
        fault = say("worker.named", worker=get_worker().address, reason=report.fault)
        return report._replace(fault=fault)
    return report
