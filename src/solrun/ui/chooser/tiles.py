"""Draws one tile of the gallery, or a heading, on its canvas."""

from __future__ import annotations

import tkinter as tk
from tkinter.font import Font

from PIL import Image, ImageDraw, ImageTk

from solrun.art import FELTS, rounded_mask
from solrun.browsing import DIFFICULTIES, Listing, Section, summary_of
from solrun.core import SolrunError

from ..chrome.icons import draw_star
from ..chrome.plates import solid
from ..chrome.theme import ACCENT, BAR, DIMMED, INK, PANEL, QUIET
from ..chrome.wrapping import shortened
from ..words import say
from .host import ChooserHost
from .thumbnails import thumbnail

RIM = 4
_MOST_THUMBNAILS = 96
_FINENESS = 4


class TilePainter:
    """For tiles whose pictures have one `size`. `thumbnails` are those drawn most lately."""

    def __init__(self, canvas: tk.Canvas, host: ChooserHost, size: tuple[int, int]) -> None:
        self._canvas, self._host, self._theme, self.size = canvas, host, host.theme, size
        px, self._felt = host.theme.px, FELTS[host.preferences.felt]
        self._line = host.theme.font.metrics("linespace")
        self.thumbnails: dict[Listing, ImageTk.PhotoImage] = {}
        self._badges: dict[int, ImageTk.PhotoImage] = {}
        self._blank, self._panel = self._plate(size, self._felt), self._plate(size, PANEL)
        self.rim = self._plate((size[0] + 2 * px(RIM), size[1] + 2 * px(RIM)), ACCENT, 8 + RIM)
        self._stars = [
            self._photo(draw_star(px(18), ACCENT if lit else QUIET, lit)) for lit in (False, True)
        ]

    def heading(self, section: Section, x: int, top: int, room: int, tag: str) -> None:
        theme = self._theme
        words = _cut(theme.words(section.title) if section.title else "", theme.bold, room)
        self._canvas.create_text(
            x, top - theme.px(8), text=words, anchor="sw", font=theme.bold, fill=ACCENT, tags=tag
        )

    def more(self, section: Section, x: int, y: int, tag: str) -> None:
        canvas, theme, (width, height) = self._canvas, self._theme, self.size
        canvas.create_image(x, y, image=self._panel, anchor="nw", tags=tag)
        words = theme.words(say("chooser.see_all", count=section.size))
        middle = x + width // 2, y + height // 2
        canvas.create_text(*middle, text=words, font=theme.bold, fill=INK, tags=tag)

    def game(self, game: Listing, x: int, y: int, tag: str) -> None:
        canvas, theme, (width, height) = self._canvas, self._theme, self.size
        picture = self.thumbnails.get(game, self._blank)
        canvas.create_image(x, y, image=picture, anchor="nw", tags=(tag, f"picture{id(game)}"))
        if game.difficulty:
            self._badge(game.difficulty, x + width - theme.px(5), y + height - theme.px(5), tag)
        y += height + theme.px(7)
        title = _cut(theme.words(game.title), theme.bold, width - theme.px(26))
        canvas.create_text(x, y, text=title, anchor="nw", font=theme.bold, fill=INK, tags=tag)
        about = _cut(" · ".join(map(theme.words, summary_of(game))), theme.font, width)
        y += self._line
        canvas.create_text(x, y, text=about, anchor="nw", font=theme.font, fill=QUIET, tags=tag)
        if not game.variant:
            place, tags = (x + width, y - self._line // 2), (tag, f"star{id(game)}")
            canvas.create_image(*place, image=self._star(game), anchor="e", tags=tags)

    def is_on_star(self, game: Listing, x: int, y: int) -> bool:
        """`x` and `y` are from the tile's corner."""
        return not game.variant and x >= self.size[0] - self._theme.px(26) and y >= self.size[1]

    def redraw_star(self, game: Listing) -> None:
        self._canvas.itemconfigure(f"star{id(game)}", image=self._star(game))

    def draw_thumbnail(self, game: Listing, in_sight: list[Listing]) -> None:
        try:
            position = self._host.library.read(game.entry.path, options=game.options).deal(1)
            picture = self._plate(self.size, thumbnail(position, self.size, self._host.preferences))
        except SolrunError:
            # Choosing the game tells what is wrong with it.
            picture = self._panel
        self.thumbnails[game] = picture
        self._canvas.itemconfigure(f"picture{id(game)}", image=picture)
        if len(self.thumbnails) > max(_MOST_THUMBNAILS, len(in_sight)):
            del self.thumbnails[next(each for each in self.thumbnails if each not in in_sight)]

    def _star(self, game: Listing) -> ImageTk.PhotoImage:
        return self._stars[game.entry.id in self._host.settings.current.favourites]

    def _badge(self, level: int, right: int, bottom: int, tag: str) -> None:
        """As many of five dots as the game is hard, and that in words."""
        px, font, words = self._theme.px, self._theme.font, self._theme.words(DIFFICULTIES[level])
        if level not in self._badges:
            size = font.measure(words) + px(61), self._line + px(2)
            face = Image.new("RGB", (size[0] * _FINENESS, size[1] * _FINENESS), BAR)
            for dot in DIFFICULTIES:
                middle, colour = (px(2 + 9 * dot), size[1] / 2), ACCENT if dot <= level else DIMMED
                box = [(at + by) * _FINENESS for by in (-px(3), px(3)) for at in middle]
                ImageDraw.Draw(face).ellipse(box, colour)
            mask = rounded_mask(size, px(6))
            self._badges[level] = self._photo(solid(mask, face.reduce(_FINENESS), self._felt))
        self._canvas.create_image(right, bottom, image=self._badges[level], anchor="se", tags=tag)
        place, tags = (right - px(7), bottom - px(1)), (tag, "difficulty")
        self._canvas.create_text(*place, text=words, anchor="se", font=font, fill=INK, tags=tags)

    def _photo(self, picture: Image.Image) -> ImageTk.PhotoImage:
        return ImageTk.PhotoImage(picture, master=self._canvas)

    def _plate(
        self, size: tuple[int, int], face: str | Image.Image, radius: int = 8
    ) -> ImageTk.PhotoImage:
        return self._photo(solid(rounded_mask(size, self._theme.px(radius)), face, BAR))


def _cut(words: str, font: Font, room: int) -> str:
    return shortened(" ".join(words.split())[:120], font.measure, room)
