"""The window: it builds the views of a session, and hands each what it needs."""

from __future__ import annotations

import sys
import tkinter as tk
from functools import partial
from pathlib import Path
from tkinter import ttk
from types import TracebackType
from typing import TYPE_CHECKING

from solrun import art
from solrun.core import Change, Choices, Playthrough, SolrunError, Text
from solrun.playing import Coach, Dealt, Moved, Paused, PreferencesChanged, Session
from solrun.storage import is_mine, name_of

from ..choices import full_title
from . import desktop
from .buttons import game_buttons
from .chrome.alarm import Alarm
from .chrome.alerts import Alerts
from .chrome.banner import Banner
from .chrome.collector import Collector
from .chrome.curtain import Curtain
from .chrome.focus import give_keys
from .chrome.menus import Menus
from .chrome.prospects import ProspectStrip
from .chrome.status import StatusBar
from .chrome.theme import BAR, Theme, can_show, can_speak
from .chrome.tip import Tip
from .chrome.toolbar import Toolbar
from .clipboard import Clipboard
from .command_list import all_commands
from .commands import Command
from .dialogs import Dialogs
from .editor_beside import EditorBeside
from .keyboard import bind_keys
from .notices import Notices
from .own_games import OwnGames
from .placement import Placement
from .preferences import Preferences, PreferenceStore
from .rules_beside import RulesBeside
from .sounds import Sounds
from .table import Designs, Table
from .table_input import TableInput
from .words import say
from .zooming import Zoom

if TYPE_CHECKING:
    from solrun.playing import Watcher

    from .chooser import Chooser
    from .finder import Finder

# Seconds without a change of size, before it is kept.
_LULL = 0.25


class Window:
    """Views hear of an event in the order in which they are built here."""

    def __init__(self, root: tk.Tk, session: Session, language: str) -> None:
        self.root, self.session, self.settings = root, session, session.storage.settings
        self.chooser: Chooser | None = None
        self._finder: Finder | None = None
        self._alarm, self._collector = Alarm(root, session.agenda), Collector(root)
        self.theme = theme = Theme(root)
        theme.speak(language if can_speak(root, language) else "en")
        self._preferences = PreferenceStore(session, theme.language)
        self._placement = Placement(theme, self.settings)
        session.events.after(PreferencesChanged, do=lambda: theme.speak(self.preferences.language))
        self.coach: Coach = Coach(session, watchful=True, is_ready=lambda: not self.table.busy)
        # All that the chooser covers.
        self.stage = ttk.Frame(root)
        self._build_table()
        self._build_chrome()
        self._sounds = Sounds(session, self._preferences)
        bind_keys(
            theme,
            session,
            self.commands,
            self.toolbar,
            self.table.canvas,
            lambda: bool(self.chooser),
        )
        self._refresh()
        self._suit_desktop()
        self._open()
        self.own_games.make_offer()
        if theme.language != language:
            self.alerts.show(say("launch.no_japanese"))
        for warning in session.storage.warnings:
            self.alerts.show(warning)
        session.storage.listen(self.alerts.show)

    def _build_table(self) -> None:
        theme, session = self.theme, self.session
        designs, size = (
            Designs(session.library.plugins, self._design_failed),
            self._placement.first_table,
        )
        self.table: Table = Table(
            theme, session.position, self.preferences, designs, size, self._laid_out
        )
        self.zoom = Zoom(session, self._preferences, self.table)
        self.tip = Tip(theme)
        self.input: TableInput = TableInput(theme, session, self.coach, self.table, self.tip)
        Notices(theme, session, self.coach, self.table)
        session.events.on(Moved, self._show_move)
        session.events.on(Dealt, self._show_deal)
        session.events.after(PreferencesChanged, do=self._restyle)
        session.events.after(Paused, do=self._hold_still)

    def _build_chrome(self) -> None:
        theme, session, coach, canvas = self.theme, self.session, self.coach, self.table.canvas
        self.dialogs = Dialogs(theme, session, coach)
        self.clipboard = Clipboard(self.root, session, lambda reason: self.alerts.show(reason))
        self.rules = RulesBeside(theme, session, coach, self.table, self.stage, lambda: commands)
        self.editor = EditorBeside(theme, session, canvas, self.stage, lambda: commands)
        self.editor.toggled = self._editor_toggled
        self.alerts = Alerts(theme, above=self.stage)
        self.own_games = OwnGames(
            theme, session, self.editor, self.dialogs, self._place_offer, self.alerts.show_fault
        )
        self.commands = commands = all_commands(self, session, coach, self.input, self.dialogs)
        self.menus = Menus(theme, session, commands, self._preferences, self.tip)
        self.menus.relabel()
        self.toolbar = Toolbar(
            theme, commands, partial(game_buttons, self.input, commands), self.tip
        )
        self.status = StatusBar(theme, session, self._preferences)
        self.stage.pack(fill="both", expand=True)
        self.toolbar.pack(in_=self.stage, fill="x")
        self.status.pack(in_=self.stage, fill="x", side="bottom")
        canvas.pack(in_=self.stage, fill="both", expand=True)
        self.prospects = ProspectStrip(theme, session, coach, below=self.toolbar)
        self.banner = Banner(theme, session, coach, commands, canvas, self.stage)
        self.curtain = Curtain(theme, session, canvas)
        session.events.after(Moved, Dealt, PreferencesChanged, do=self._refresh)

    @property
    def playthrough(self) -> Playthrough:
        return self.session.playthrough

    @property
    def preferences(self) -> Preferences:
        return self._preferences.current

    def _open(self) -> None:
        root = self.root
        root.configure(background=BAR)
        self._icon = self.theme.album.photo("emblem", None, lambda: art.icon(128))
        root.tk.call("wm", "iconphoto", root, "-default", self._icon)
        root.protocol("WM_DELETE_WINDOW", self.close)
        root.report_callback_exception = self._report
        self.stage.bind("<Configure>", lambda _: self._resized())
        root.bind(
            "<Unmap>", lambda event: self.session.recorder.pause() if event.widget is root else None
        )
        self._placement.show()
        self.table.canvas.focus_set()
        if not can_show(root, "♠"):
            print(self.theme.words(say("launch.no_suits")), file=sys.stderr)

    def _suit_desktop(self) -> None:
        if self.theme.mac:
            desktop.answer_mac_events(self.root, self.commands.run, self.open)
        if self.theme.system == "win32":
            desktop.keep_input_method_for_text(self.root)
        if tk.TkVersion >= 9:
            desktop.scroll_by_touchpad(self.root)

    def _resized(self) -> None:
        self.rules.fit()
        self.editor.fit()
        self.session.agenda.later("size", _LULL, self._placement.keep)

    def _editor_toggled(self) -> None:
        """The editor shows the rules itself, and the table needs the room."""
        if self.editor.pane:
            self.rules.close()
        self.own_games.make_offer()

    def _place_offer(self, offer: tk.Widget) -> None:
        offer.pack(in_=self.stage, fill="x", after=self.toolbar)
        offer.lower(self.table.canvas)

    def _report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """A fault in a game's rules or in a plugin is the player's news, and play goes on."""
        if isinstance(error, SolrunError):
            self.alerts.show_fault(error.reason, say("alert.rules_failed"))
        else:
            sys.excepthook(kind, error, trace)

    def _design_failed(self, reason: Text) -> None:
        """This comes in the middle of drawing, so the cards are changed afterwards."""

        def use_our_cards() -> None:
            self.alerts.show(reason)
            self.table.restyle(self.preferences)

        self.session.agenda.later("design", 0, use_our_cards)

    def make_way_for(self, command: Command) -> None:
        if not command.in_chooser:
            self.session.unpause()
            self.close_chooser()

    def cancel(self) -> None:
        is_occupied = self.coach.is_showing or self.coach.lesson or self.finder
        self.alerts.dismiss()
        self._close_finder()
        if self.session.is_replay and not (is_occupied or self.input.controls.selection):
            self.session.leave_replay()
        self.input.cancel()

    @property
    def finder(self) -> Finder | None:
        return self._finder if self._finder and self._finder.winfo_exists() else None

    def find_card(self) -> None:
        from .finder import Finder

        self._finder = self.finder or Finder(self.theme, self.session, self.table, self.status)
        give_keys(self._finder)

    def _close_finder(self) -> None:
        if self.finder:
            self.finder.destroy()

    def _hold_still(self) -> None:
        if self.session.is_paused:
            self.dialogs.close()
            self._close_finder()
            self.input.cancel()

    def _show_move(self, moved: Moved) -> None:
        changes: list[Change] = []
        position = moved.before
        for text in moved.moves:
            position = position.game.after(position, position.move(text), changes)
        self.table.show(self.session.position, changes, is_start=not self.playthrough.step)

    def _show_deal(self, dealt: Dealt) -> None:
        playthrough = self.playthrough
        self.alerts.forget_fault()
        self._close_finder()
        if not dealt.reloaded:
            self.close_chooser()
        fresh = None if playthrough.step or dealt.reloaded else playthrough.deal
        deal = [] if fresh is None else playthrough.game.deal_changes(fresh)
        self.table.begin(playthrough.position, deal)

    def _restyle(self) -> None:
        self.menus.relabel()
        self.alerts.refresh()
        self.table.restyle(self.preferences)
        if self.chooser:
            self.close_chooser()
            self.open_chooser()

    def _laid_out(self) -> None:
        self.input.let_go()
        self.input.mark()

    def _retitle(self) -> None:
        subject = say("chooser.title") if self.chooser else full_title(self.playthrough.game)
        self.root.title(self.theme.words(say("status.title", game=subject)))

    def _refresh(self) -> None:
        self._retitle()
        self.tip.hide()
        self._laid_out()
        self.toolbar.refresh()
        if self.finder:
            self.finder.refresh()

    def open(self, path: Path, options: Choices | None = None) -> None:
        from solrun.boards import board_in, take_in

        try:
            if (board := board_in(path)) is not None:
                take_in(self.session, board)
                self.close_chooser()
            else:
                self.session.open(path, options)
        except SolrunError as error:
            if path.suffix.lower() == ".sol" and is_mine(path):
                self.close_chooser()
                self.own_games.edit(path)
            else:
                self.alerts.show_fault(error.reason, say("alert.not_opened"))

    def ask_to_open(self) -> None:
        from .dialogs.files import file_to_open

        if path := file_to_open(self.theme):
            self.open(path)

    def ask_to_save(self) -> None:
        from .dialogs.files import file_to_save

        if path := file_to_save(self.theme, self.playthrough):
            try:
                self.session.recorder.save_as(path)
            except SolrunError as error:
                self.alerts.show(error.reason)
            else:
                self.session.tell(say("files.saved", name=path.name))

    def watch(self, watcher: Watcher) -> None:
        """For an author who keeps the file elsewhere, and so wants no copy in My games."""
        self.own_games.decline()
        self._watch(watcher)

    def _watch(self, watcher: Watcher) -> None:
        self.session.agenda.later("watch", watcher.INTERVAL, lambda: self._watch(watcher))
        try:
            self.session.reload(watcher)
        except SolrunError as error:
            self.alerts.show_fault(error.reason, say("alert.not_reloaded"))

    def open_chooser(self) -> None:
        from .chooser import Chooser, ChooserHost

        self.coach.stop()
        self._close_finder()
        self.session.recorder.pause()
        self.tip.hide()
        host = ChooserHost(
            theme=self.theme,
            stage=self.stage,
            library=self.session.library,
            settings=self.settings,
            preferences=self.preferences,
            current=name_of(self.session.game),
            later=self.session.agenda.later,
            play=self.open,
            clicked=self.input.note_choosing_click,
            ask_to_open=self.ask_to_open,
            close=self.close_chooser,
            show_fault=self.alerts.show_fault,
        )
        self.chooser = self.chooser or Chooser(host)
        self._retitle()

    def close_chooser(self) -> None:
        if self.chooser:
            self.chooser.destroy()
            self.chooser = None
            self._retitle()
            self.table.canvas.focus_set()

    def toggle_full_screen(self) -> None:
        self._placement.toggle_full_screen()

    def close(self) -> None:
        """The session stays open, for its owner to close."""
        if not self.editor.close():
            return
        self._placement.keep()
        self.coach.close()
        self._sounds.close()
        self._close_finder()
        self.session.storage.listen(lambda _: None)
        self.session.events.forget_listeners()
        self._alarm.close()
        self._collector.close()
        self.tip.hide()
        self.table.notice.hide()
        self.table.close()
        self.theme.album.close()
        if self.theme.system == "win32":
            desktop.leave_clipboard_to_windows()
        self.root.destroy()
