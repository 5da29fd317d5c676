"""Writing so that a crash, a second process or a full disk loses nothing that was written."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import FileIO
from pathlib import Path

from solrun.core import Catalogue, Text, cause_of

say = Catalogue("solrun.storage")

_LOCK_PATIENCE = 5.0


class Disk:
    """The player's folder, and the warnings about it. They wait until someone listens."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.warnings: list[Text] = []
        self._waiting: list[Text] = []
        self._listener: Callable[[Text], None] = self._waiting.append
        self._has_failed = self._has_gone_unlocked = False

    def listen(self, listener: Callable[[Text], None]) -> None:
        self._listener = listener
        while self._waiting:
            listener(self._waiting.pop(0))

    def warn(self, warning: Text) -> None:
        self.warnings.append(warning)
        self._listener(warning)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Play goes on if this block cannot write, and only the first failure is reported."""
        try:
            yield
        except OSError as error:
            if not self._has_failed:
                self._has_failed = True
                self.warn(say("disk.cannot_write", folder=self.folder, cause=cause_of(error)))

    @contextmanager
    def exclusively(self) -> Iterator[None]:
        """Keep other processes out while a shared file is read and written back.

        If there is no lock to be had, saving matters more: the block runs, with a warning.
        """
        from filelock import FileLock, Timeout

        self.folder.mkdir(parents=True, exist_ok=True)
        # A suspended process may hold the lock, and must not freeze this one time after time.
        lock = FileLock(self.folder / "lock", 0 if self._has_gone_unlocked else _LOCK_PATIENCE)
        cause: Text | None = None
        with ExitStack() as held:
            try:
                held.enter_context(lock.acquire(poll_interval=0.005))
            except Timeout:
                cause = say("disk.lock_held")
            except OSError as error:
                cause = cause_of(error)
            yield
        if cause:
            self.warn_of_no_lock(cause)

    def warn_of_no_lock(self, cause: Text) -> None:
        if not self._has_gone_unlocked:
            self._has_gone_unlocked = True
            self.warn(say("disk.unlocked", folder=self.folder, cause=cause))

    def aside(self, path: Path) -> Path:
        """A new name under which a file that can't be used is kept."""
        folder = self.folder / "set-aside"
        folder.mkdir(parents=True, exist_ok=True)
        return folder / f"{path.stem}-{os.urandom(3).hex()}{path.suffix}"

    def copy_aside(self, path: Path) -> Path:
        """For a file that is about to be written afresh. It is not moved, for it may be a link."""
        write_new(aside := self.aside(path), path.read_bytes())
        return aside


def write_whole(path: Path, lines: Iterable[str]) -> None:
    """Afterwards the file holds all of the lines, or is as it was.

    It keeps its permissions. If it is a link, the link stays and the file behind it is written.
    """
    path = Path(os.path.realpath(path))
    draft = path.parent / f".{os.urandom(6).hex()}.part"
    try:
        write_new(draft, "".join(lines).encode(errors="backslashreplace"))
        with suppress(OSError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_new(path: Path, data: bytes) -> None:
    """The bytes are on the disk afterwards, so a power cut after a rename leaves no empty file.

    Nor does a full disk leave one.
    """
    file = path.open("xb")
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise


def move(path: Path, new_path: Path) -> None:
    """A link still leads to its file afterwards, and the new folder may be on another disk."""
    import shutil

    if path.is_symlink():
        new_path.symlink_to(os.path.realpath(path))
        path.unlink()
    else:
        shutil.move(path, new_path)


def try_lock(file: FileIO) -> bool:
    """Hold a file until it is closed or the process dies. False if another holds it.

    Raises `OSError` on a disk that has no locks. Windows lets no one else read a held file.
    """
    from filelock import lock_descriptor

    return lock_descriptor(file.fileno(), blocking=False)
