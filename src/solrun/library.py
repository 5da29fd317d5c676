"""The catalogue of games: those that ship, the user's own, and those of plugins."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from solrun import dsl
from solrun.core import (
    About,
    Catalogue,
    Choices,
    Game,
    Option,
    PluginError,
    Rules,
    RulesError,
    Text,
    listing,
)
from solrun.plugins import GAME_ID, Plugins, Supply

from .choices import choice_of
from .folders import plugin_folder
from .game_files import (
    SHIPPED,
    Files,
    Origin,
    first_files,
    games_in,
    is_shipped,
    own_files,
    settled_files,
    shipped_file,
    shipped_files,
)
from .precompiled import Precompiled
from .spelling import folded, nearest_names, without_genre

say = Catalogue("solrun")


class Entry(NamedTuple):
    """A game as a list shows it."""

    id: str
    path: Path
    about: About
    packs: int
    plugins: tuple[str, ...]
    origin: Origin
    options: tuple[Option, ...] = ()
    # The ids of the games that it extends, its parent first.
    parents: tuple[str, ...] = ()

    @classmethod
    def of(cls, game_id: str, path: Path, heading: dsl.Heading, origin: Origin) -> Entry:
        about, packs, plugins = heading.about, heading.packs, heading.plugins
        parents = tuple(os.path.basename(file)[:-4] for file in heading.files[1:])  # noqa: PTH119
        return cls(game_id, path, about, packs, plugins, origin, heading.options, parents)

    @property
    def names(self) -> tuple[str, ...]:
        titles = (self.about.title.en, self.about.title.ja)
        return tuple(filter(None, (self.id, *titles, *self.about.other_names)))


class Library:
    """Finds games by id, title or path. `skipped` says what `entries` left out, and why."""

    def __init__(self, plugin_files: Sequence[Path] = (), outside_plugins: bool = True) -> None:
        self.plugins = Plugins(plugin_files, outside_plugins, plugin_folder())
        self.skipped: list[Text] = []
        self._told: list[PluginError] = []

    def load_plugin_files(self) -> list[Text]:
        """Their faults, which `skipped` then does not repeat."""
        self._told = [each.fault for each in self.plugins.standings(only_files=True) if each.fault]
        return [fault.reason for fault in self._told]

    def load(self, name: str | os.PathLike[str], options: Choices | None = None) -> Game:
        path, choices = self.locate(name)
        return self.read(path, options={**choices, **(options or {})})

    def read(self, path: Path, text: str | None = None, options: Choices | None = None) -> Game:
        """The game in a file or, with `text`, the game that the file would be if it held that."""
        if text is not None or not is_shipped(path):
            try:
                return dsl.read_game(path, self.plugins, self.find_parent, text, options=options)
            except dsl.FaultyRules as error:
                raise dsl.FaultyRules(map(_advised, error.diagnostics)) from error.__cause__
        file = SHIPPED / path.resolve().name
        choice = ascii(options) if options else ""
        name = file.name + (f".{crc32(choice.encode()):08x}" if choice else "")

        def read() -> Rules:
            rules = dsl.read_game(file, self.plugins, self.find_parent, options=options).rules
            # Once worked out it is cached with the rules, and every save needs it.
            _ = rules.fingerprint
            return rules

        store = Precompiled[Rules](name, attrgetter("files"))
        rules = store.get(choice, read)
        store.save()
        return Game(rules, self.plugins)

    def vary(self, game: Game, options: Choices) -> Game:
        """The same game with these options changed, and the others as they are."""
        return self.read(Path(game.rules.files[0]), options={**choice_of(game), **options})

    def check(
        self,
        path: Path,
        text: str | None = None,
        playouts: bool = False,
        options: Choices | None = None,
    ) -> list[dsl.Diagnostic]:
        """A file's errors and warnings. With `playouts`, also those that only play shows."""
        found = dsl.check(
            path, self.plugins, self.find_parent, text=text, playouts=playouts, options=options
        )
        return list(map(_advised, found))

    def entries(self) -> list[Entry]:
        entries, skipped = self._entries(self._files())
        faults = (each.reason for each in self.plugin_games().faults if each not in self._told)
        self.skipped = [*faults, *skipped]
        return entries

    def plugin_games(self) -> Supply:
        """This imports every plugin, so whatever can do without it does."""
        return self.plugins.games(_paths(settled_files()), folded)

    @cached_property
    def _headings(self) -> Precompiled[dsl.Heading]:
        return Precompiled("headings", attrgetter("files"))

    def _entries(self, files: Files) -> tuple[list[Entry], list[Text]]:
        entries, skipped = [], []
        # A new file of the user's or a plugin's may become the parent of another.
        others = crc32(
            ascii([path for path, origin in files.values() if origin != "shipped"]).encode()
        )
        for game_id, (path, origin) in sorted(files.items()):
            read = partial(self._read_heading, path, origin)
            try:
                heading = self._headings.get(str(path), read, origin == "shipped" or others)
            except RulesError as error:
                skipped.append(error.reason)
            else:
                entries.append(Entry.of(game_id, path, heading, origin))
        self._headings.save()
        return entries, skipped

    def _read_heading(self, path: Path, origin: Origin) -> dsl.Heading:
        from .shipped_headings import shipped_heading

        indexed = shipped_heading(path.stem) if origin == "shipped" else None
        return indexed or dsl.read_heading(path, self.find_parent)

    def find(self, name: str | os.PathLike[str]) -> Path:
        return self.locate(name)[0]

    def locate(self, name: str | os.PathLike[str]) -> tuple[Path, Choices]:
        """The game's file, and the options that the name stands for, if it is a variant's."""
        text = os.fspath(name)
        path, files = Path(text), settled_files()
        if not isinstance(name, str) or _plain(path).endswith(".sol") or len(path.parts) > 1:
            return _file_named(text), {}
        if text in files:
            return files[text][0], {}
        # Saves name a game by its id, so every id comes before anyone's title.
        if GAME_ID.fullmatch(text) and (supplied := self.plugin_games().files.get(text)):
            return supplied, {}
        # A game that shipped later takes no name from the user's games or a plugin's.
        later = shipped_file(text)
        settled = own_files() if later else files
        if found := self._named(text, settled) or self._named(text, self._supplied()):
            return found, {}
        if _is_file(beside := Path(f"{text}.sol")):
            return beside, {}
        if found := later or self._named(text, self._files()):
            return found, {}
        entries = self.entries()
        for entry in sorted(entries, key=lambda entry: entry.origin == "shipped"):
            for variant in entry.about.variants:
                if folded(text) and folded(text) in map(folded, variant.names):
                    return entry.path, dict(variant.choices)
        if (shorter := without_genre(text)) != text and without_genre(shorter) == shorter:
            with suppress(RulesError):
                return self.locate(shorter)
        known = {known: each.id for each in entries for known in each.names}
        known |= {n: f"'{n}'" for each in entries for one in each.about.variants for n in one.names}
        raise RulesError(self._no_game(text, nearest_names(text, known)))

    def _named(self, name: str, files: Files) -> Path | None:
        entries, wanted = self._entries(files)[0] if files else [], folded(name)
        titles = [(title, each.path) for each in entries for title in each.names[1:3]]
        others = [(other, each.path) for each in entries for other in each.about.other_names]
        names = (*_paths(files).items(), *titles, *others)
        return next((path for known, path in names if folded(known) == wanted != ""), None)

    def _no_game(self, name: str, near: list[str]) -> Text:
        reason = _with_nearest(say("library.no_game", name=name), near)
        for each in self.plugins.standings():
            if each.fault:
                reason = say("library.perhaps_plugin", fault=reason, plugin=each.fault.reason)
        return reason

    def find_parent(self, name: str, child: Path) -> Path:
        """Beside the file, then in the catalogue: by id, else by title, else by another name.

        A variant may take its parent's own id or title.
        """
        if child.parent == SHIPPED and name != child.stem and (parent := shipped_file(name)):
            return parent
        wanted = folded(re.sub(r"\.sol$", "", name))
        for exact in True, False:
            for key, path in self._parents_for(child):
                same = key == name if exact else folded(key) == wanted
                if same and os.path.realpath(path) != os.path.realpath(child):
                    return path
        parents = self._titled_parents_for(child)
        titles = [(t, path) for path, about in parents for t in (about.title.en, about.title.ja)]
        others = [(other, path) for path, about in parents for other in about.other_names]
        for known, path in *titles, *others:
            if folded(known) == wanted != "":
                return path
        ids = {key: key for key, _ in self._parents_for(child) if key != child.stem}
        near = nearest_names(name, ids) or nearest_names(
            name, {title: path.stem for title, path in titles}
        )
        raise RulesError(self._no_game(name, near))

    def _titled_parents_for(self, child: Path) -> list[tuple[Path, About]]:
        paths = dict.fromkeys(path for _, path in self._parents_for(child))
        others = [path for path in paths if os.path.realpath(path) != os.path.realpath(child)]
        store = Precompiled[tuple[str, About | None]]("titles", lambda kept: kept[:1])
        titles = [store.get(str(path), partial(_titles, path))[1] for path in others]
        store.save()
        return [(path, about) for path, about in zip(others, titles, strict=True) if about]

    def _parents_for(self, child: Path) -> Iterator[tuple[str, Path]]:
        yield from ((path.stem, path) for path in games_in(child.parent))
        if child.parent.resolve() != SHIPPED.resolve():
            yield from _paths(settled_files()).items()
            yield from _paths(first_files()).items()
            yield from self.plugins.games({}, folded).files.items()
            yield from _paths(shipped_files()).items()

    def _supplied(self) -> Files:
        return {key: (path, "plugin") for key, path in self.plugin_games().files.items()}

    def _files(self) -> Files:
        return shipped_files() | settled_files() | self._supplied()


def _advised(fault: dsl.Diagnostic) -> dsl.Diagnostic:
    """The language does not know how plugins are added to this copy of solrun."""
    from dataclasses import replace

    from .installation import advice_on_missing_plugin

    if not (advice := advice_on_missing_plugin(fault.cause)):
        return fault
    if fault.repair:
        advice = say("install.after", first=fault.repair, advice=advice)
    return replace(fault, repair=advice)


def _file_named(text: str) -> Path:
    if _is_file(path := Path(text)):
        return path
    if os.path.isdir(path):  # noqa: PTH112  (as in _is_file)
        raise RulesError(say("library.folder", name=text))
    # A file system may store kana decomposed, and a keyboard may type them full width.
    same = [each for each in games_in(path.parent) if _plain(each) == _plain(path)]
    if len(same) == 1 and _is_file(same[0]):
        return same[0]
    near = nearest_names(path.stem, {p.stem: str(p) for p in games_in(path.parent)})
    near = near or nearest_names(path.stem, {key: key for key in shipped_files() | own_files()})
    raise RulesError(_with_nearest(say("library.no_file", name=text), near))


def _paths(files: Files) -> dict[str, Path]:
    return {key: path for key, (path, _) in files.items()}


def _titles(path: Path) -> tuple[str, About | None]:
    return str(path), dsl.read_titles(path)


def _plain(path: Path) -> str:
    return unicodedata.normalize("NFKC", path.name).strip().casefold()


def _is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113  (Path.is_file raises on a name that is too long)


def _with_nearest(fault: Text, near: list[str]) -> Text:
    if not near:
        return say("library.see_list", fault=fault)
    return say("library.nearest", fault=fault, names=listing(near, "or"))


def load(name: str | os.PathLike[str], options: Choices | None = None) -> Game:
    """The game with this id, title in either language, or path. Raises `RulesError`.

    `options` maps names to values, such as `{"turn": 3}`. The others keep their defaults.
    """
    return Library().load(name, options)
