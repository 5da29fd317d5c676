"""Worker processes, for hints, odds and tryouts. It needs only the standard library."""

from .supervisor import Ended, Reply, Supervisor, Worker

__all__ = ["Ended", "Reply", "Supervisor", "Worker"]
