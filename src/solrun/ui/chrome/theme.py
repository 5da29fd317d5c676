"""The colours, fonts, measures and language of everything but the cards."""

from __future__ import annotations

import tkinter as tk
from functools import cached_property, partial
from tkinter import font, ttk
from typing import Any

from solrun.core import Text, sentence

from .album import Album
from .photos import Photo, plate

BAR = "#1e2228"
PANEL = "#2a2f37"
HOVER = "#3a414c"
INK = "#eef1f5"
QUIET = "#a7b0bd"
DIMMED = "#6b7482"
ACCENT = "#f3c552"
WARNING = "#ffb4a8"

# The width of "0" times ten in a usual interface font at 96 dpi.
_USUAL_DIGITS = 82
_JAPANESE_FAMILIES = ("Yu Gothic UI", "Meiryo UI", "Hiragino Sans", "Noto Sans CJK JP")


def windowing_system(root: tk.Tk) -> str:
    """One of x11, win32 and aqua."""
    return str(root.tk.call("tk", "windowingsystem"))


def can_show(root: tk.Tk, character: str) -> bool:
    """A Tk without Xft finds few fonts, and draws what they lack as six signs: \\u30b2."""
    measure = font.nametofont("TkDefaultFont", root).measure
    return windowing_system(root) != "x11" or measure(character) < measure("0000")


def can_speak(root: tk.Tk, language: str) -> bool:
    return language != "ja" or can_show(root, "ゲ")


class Theme:
    """Styles a Tk interpreter, once."""

    def __init__(self, root: tk.Tk) -> None:
        self.root = root
        self.language = "en"
        self.system = system = windowing_system(root)
        self.mac: bool = system == "aqua"
        self.is_x11: bool = system == "x11"
        # Elsewhere menus are the system's own, and are left as they are.
        self.draws_menus = self.is_x11
        self.font = font.nametofont("TkDefaultFont", root).copy()
        self._usual_family = self.font.cget("family")
        # On X11 a dense screen enlarges the fonts and leaves `tk scaling` as it was.
        by_font = self.font.measure("0" * 10) / _USUAL_DIGITS
        density = root.winfo_fpixels("1i") / 96 if system == "win32" else by_font
        self.scale = max(1.0, round(4 * density) / 4)
        self.bold, self.heading = self.font.copy(), self.font.copy()
        self.bold.configure(weight="bold")
        self.heading.configure(weight="bold", size=round(self.font.cget("size") * 1.7))
        self.album = Album(root)
        self._pictures: list[Photo] = []
        self._spacer = tk.PhotoImage(master=root, width=1, height=self.px(24))
        self._style = ttk.Style(root)
        self._style_widgets()

    def px(self, length: float) -> int:
        """A length that is given for 96 dpi, in this screen's pixels."""
        return round(length * self.scale)

    def speak(self, language: str) -> None:
        """Tk's own choice of a fallback font may draw kanji in their Chinese forms."""
        self.language, family = language, self._usual_family
        if language == "ja":
            family = self.japanese_family or family
        for each in (self.font, self.bold, self.heading):
            if each.cget("family") != family:
                each.configure(family=family)

    @cached_property
    def japanese_family(self) -> str | None:
        return next(filter(self._installed, _JAPANESE_FAMILIES), None)

    def words(self, text: Text) -> str:
        return sentence(text, self.language)

    def loosen(self, menu: tk.Menu) -> None:
        """Tk's own menus have no option for padding, but make room for an image and for spaces."""
        last = menu.index("end")
        for index in range(last + 1) if self.draws_menus and last is not None else ():
            if menu.type(index) != "separator":
                label, keys = (menu.entrycget(index, part) for part in ("label", "accelerator"))
                menu.entryconfigure(index, image=self._spacer, compound="left", label=f" {label}  ")
                menu.entryconfigure(index, accelerator=keys and f"{keys}  ")

    def _installed(self, family: str) -> bool:
        return bool(self.root.tk.call("font", "actual", (family, 10), "-family") == family)

    def _style_widgets(self) -> None:
        style, px = self._style, self.px
        style.theme_use("default")
        style.configure(".", background=BAR, font=self.font, borderwidth=0)
        # Not for ".", which some versions of Tk's file dialog use on a white list.
        for name in "TLabel", "TButton", "TEntry", "TMenubutton":
            style.configure(name, foreground=INK)
        style.map(".", background=[], foreground=[("disabled", DIMMED)])
        style.configure("Quiet.TLabel", foreground=QUIET)
        style.configure("Warning.TLabel", foreground=WARNING)
        style.configure("Bold.TLabel", font=self.bold)
        style.configure("Lead.TLabel", font=self.bold, foreground=ACCENT)
        style.configure("Heading.TLabel", font=self.heading, foreground=ACCENT)
        style.configure("TEntry", fieldbackground=HOVER, insertcolor=INK, padding=px(6))
        style.configure("TEntry", selectbackground=ACCENT, selectforeground=BAR)
        self._style_button("Tool", INK, (BAR, HOVER, PANEL, BAR))
        self._style_button("Plain", INK, (HOVER, "#4a5361", PANEL, PANEL))
        self._style_button("Accent", BAR, (ACCENT, "#ffd977", "#d9a936", PANEL))
        if self.draws_menus:
            self._style_menus()

    def style_forms(self) -> None:
        """What only dialogs and the chooser need."""
        style, px = self._style, self.px
        for way, sides in ("Vertical", "ns"), ("Horizontal", "we"):
            thumb: Any = [(f"{way}.Scrollbar.thumb", {"expand": "1", "sticky": "nswe"})]
            trough: Any = [(f"{way}.Scrollbar.trough", {"sticky": sides, "children": thumb})]
            style.layout(f"{way}.TScrollbar", trough)
        style.configure("TScrollbar", background=HOVER, troughcolor=BAR, relief="flat")
        style.configure("TScrollbar", width=px(10), arrowsize=px(10), arrowcolor=QUIET)
        style.map("TScrollbar", background=[("disabled", BAR), ("active", DIMMED)])
        for name in "TButton", "TMenubutton":
            style.configure(name, background=HOVER, relief="flat", arrowcolor=INK)
            style.map(name, background=[("active", DIMMED)])

    def _style_button(self, name: str, ink: str, colours: tuple[str, str, str, str]) -> None:
        """`colours` are for rest, hover, pressed and the state `alternate`, which is dimmed."""
        px, style = self.px, self._style
        draw = partial(plate, (px(64), px(32)), px(7), ground=BAR)
        rest, hover, pressed, dimmed = pictures = [
            self.album.photo(f"button-{colour[1:]}", self.scale, partial(draw, colour))
            for colour in colours
        ]
        self._pictures += pictures
        states = [("disabled", dimmed), ("alternate", dimmed), ("pressed", pressed)]
        states += [("active", hover), ("focus", hover)]
        sizes: dict[str, Any] = {"border": px(8), "padding": (px(10), px(3)), "width": px(32)}
        style.element_create(f"{name}.face", "image", rest, *states, sticky="nsew", **sizes)
        label: Any = [("Button.label", {"sticky": "nsew"})]
        style.layout(f"{name}.TButton", [(f"{name}.face", {"sticky": "nsew", "children": label})])
        style.configure(f"{name}.TButton", foreground=ink, anchor="center", width=0, space=px(6))
        style.map(f"{name}.TButton", foreground=[("disabled", DIMMED), ("alternate", QUIET)])
        style.configure(f"{name}.TButton", background=BAR)
        style.map(f"{name}.TButton", background=[("active", BAR)])

    def _style_menus(self) -> None:
        options = {
            "background": PANEL,
            "foreground": INK,
            "activeBackground": HOVER,
            "activeForeground": INK,
            "disabledForeground": DIMMED,
            "selectColor": ACCENT,
            "relief": "flat",
            "borderWidth": 0,
            "activeBorderWidth": 0,
            "font": self.font,
        }
        for option, value in options.items():
            self.root.option_add(f"*Menu.{option}", value)
