"""The menu bar."""

from __future__ import annotations

import tkinter as tk
from functools import partial

from solrun.core import Text
from solrun.playing import Session

from ...choices import option_words
from ..commands import Command, Commands, Preference
from ..preferences import PreferenceStore
from ..words import say
from .shortcuts import accelerator
from .theme import BAR, Theme, can_speak
from .tip import Tip


class Menus:
    def __init__(
        self,
        theme: Theme,
        session: Session,
        commands: Commands,
        preferences: PreferenceStore,
        tip: Tip,
    ) -> None:
        self._theme, self._session, self._commands = theme, session, commands
        self._preferences, self._tip, root = preferences, tip, theme.root
        self.bar = tk.Menu(root, tearoff=False)
        if self._theme.draws_menus:
            self.bar.configure(background=BAR)
        self._variables: dict[str, tk.Variable] = {}
        self._chosen: list[tk.StringVar] = []
        # A Mac knows its own Help menu by the name.
        self.menus = {name: tk.Menu(self.bar, name=name, tearoff=False) for name in commands.menus}
        for name, menu in self.menus.items():
            menu.configure(postcommand=partial(self._fill, name))
            self.bar.add_cascade(menu=menu)
        root.configure(menu=self.bar)

    def relabel(self) -> None:
        for index, name in enumerate(self.menus):
            # A title marks the letter that opens it, with Alt, by a preceding "&".
            title = self._theme.words(say(f"menu.{name}"))
            if self._theme.mac:
                title = title.partition("(")[0]
            if self._theme.draws_menus:
                title = f" {title} "
            self.bar.entryconfigure(index, label=title.replace("&", ""), underline=title.find("&"))

    def _fill(self, name: str) -> None:
        """A menu is written as it opens, so it is never out of date."""
        menu = self.menus[name]
        self._tip.hide()
        menu.delete(0, "end")
        for submenu in menu.winfo_children():
            submenu.destroy()
        for entry in self._commands.menus[name]:
            if isinstance(entry, Command):
                menu.add_command(
                    label=self._theme.words(entry.label),
                    accelerator=accelerator(entry.keys[0], self._theme.mac) if entry.keys else "",
                    state="normal" if entry.enabled() else "disabled",
                    command=partial(self._commands.run, entry.name),
                )
            elif isinstance(entry, Preference):
                self._add_preference(menu, entry)
            else:
                menu.add_separator()
        if name == "options":
            self._add_options(menu)
        self._theme.loosen(menu)

    def _add_options(self, menu: tk.Menu) -> None:
        options = self._session.game.rules.options
        self._chosen = [tk.StringVar(menu, str(option.chosen)) for option in options]
        for option, variable in zip(options, self._chosen, strict=True):
            submenu = tk.Menu(menu, tearoff=False)
            for value, label in zip(option.values, option.value_labels, strict=True):
                choose = partial(self._session.choose, {option.name: value})
                submenu.add_radiobutton(
                    label=self._theme.words(label),
                    variable=variable,
                    value=str(value),
                    command=choose,
                )
            self._theme.loosen(submenu)
            menu.add_cascade(label=self._theme.words(option_words(option)), menu=submenu)
        if options:
            menu.add_separator()
        note = say("options.deals_anew" if options else "options.none")
        menu.add_command(label=self._theme.words(note), state="disabled")

    def _add_preference(self, menu: tk.Menu, preference: Preference) -> None:
        name = preference.name
        label, value = self._theme.words(say(f"setting.{name}")), self._preferences.value(name)
        if name not in self._variables:
            self._variables[name] = (tk.StringVar if preference.choices else tk.BooleanVar)(menu)
        variable = self._variables[name]
        variable.set(value)
        if not preference.choices:
            toggle = partial(self._preferences.change, **{name: not value})
            menu.add_checkbutton(label=label, variable=variable, command=toggle)
            return
        choices: dict[str, Text] = {c: say(f"{name}.{c or 'standard'}") for c in preference.choices}
        if name == "language":
            choices = {code: choices[code] for code in choices if can_speak(self._theme.root, code)}
        if name == "design":
            choices |= self._session.library.plugins.designs()
            if len(choices) == 1 and not value:
                return
        submenu = tk.Menu(menu, tearoff=False)
        for choice, title in choices.items():
            words = self._theme.words(title)
            choose = partial(self._preferences.change, **{name: choice})
            submenu.add_radiobutton(label=words, variable=variable, value=choice, command=choose)
        self._theme.loosen(submenu)
        menu.add_cascade(label=label, menu=submenu)
