"""A pile's place on the table, and where each of its cards lies."""

from __future__ import annotations

from bisect import bisect_right
from enum import StrEnum
from functools import lru_cache
from itertools import accumulate
from math import cos, radians, sin
from typing import NamedTuple

from ..cards import FACE_DOWN

CARD_HEIGHT = 1.4
COLUMN = 1.14
ROW = 1.56
LABEL_HEIGHT = 0.3

# A card's rank and suit show within this much of its edge.
STRIP = 0.23
# A face-down card needs this share of a face's strip.
BACK_SHARE = 0.3
# With room to spare, faces show this much more, and backs this much.
_EASE, _EASY_BACK = 0.13, 0.17
PEEK = 0.36

# The share of its strip in which a rank can still be made out.
_NARROWEST = 0.85
_LAYER = 0.025
_LAYER_DEPTHS = (1, 5, 16)

Point = tuple[float, float]


class Spot(NamedTuple):
    """A card's centre, and how far it is turned clockwise."""

    x: float
    y: float
    angle: float = 0.0


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


def box_around(boxes: list[Box]) -> Box:
    if not boxes:
        return Box(0, 0, 0, 0)
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


@lru_cache(maxsize=256)
def _half_size(angle: float) -> Point:
    across, down = abs(cos(radians(angle))), abs(sin(radians(angle)))
    return (across + down * CARD_HEIGHT) / 2, (down + across * CARD_HEIGHT) / 2


def card_box(spot: Spot | Slot) -> Box:
    half_width, half_height = _half_size(spot.angle)
    return Box(spot.x - half_width, spot.y - half_height, spot.x + half_width, spot.y + half_height)


class Spread(StrEnum):
    """A `STACKED` pile shows its thickness, and a `PEEKING` one its buried face-up cards too."""

    FLAT = "flat"
    STACKED = "stacked"
    PEEKING = "peeking"
    FANNED = "fanned"


class Slot(NamedTuple):
    """The first card's centre, and the `room` by which others may stray from it in `direction`.

    Only the top `showing` cards fan out. `label` is the centre of a numeral or caption beside
    the pile. An empty pile leaves bare felt unless it is `outlined`. A covered card can be read
    while a `strip` of it shows.
    """

    x: float
    y: float
    angle: float = 0.0
    spread: Spread = Spread.FLAT
    direction: Point = (0.0, 0.0)
    room: float = 0.0
    showing: int | None = None
    label: Point | None = None
    outlined: bool = True
    strip: float = STRIP

    def along(self, distance: float) -> Spot:
        across, down = self.direction
        return Spot(self.x + across * distance, self.y + down * distance, self.angle)

    def moved(self, across: float, down: float) -> Slot:
        moved = Slot(self.x + across, self.y + down, *self[2:])
        label = self.label and (self.label[0] + across, self.label[1] + down)
        return moved._replace(label=label) if label else moved

    @property
    def box(self) -> Box:
        """All that the pile's cards may cover."""
        half_width, half_height = _half_size(self.angle)
        left, right = sorted((self.x, self.x + self.direction[0] * self.room))
        top, bottom = sorted((self.y, self.y + self.direction[1] * self.room))
        return Box(left - half_width, top - half_height, right + half_width, bottom + half_height)

    @property
    def box_with_label(self) -> Box:
        if self.label is None:
            return self.box
        x, y = self.label
        return box_around([self.box, Box(x, y - LABEL_HEIGHT / 2, x, y + LABEL_HEIGHT / 2)])

    @property
    def slant(self) -> float:
        """How far a card must go along the fan to lay bare one unit of the card beneath."""
        return 1 / (abs(self._leading()) or 1)

    def spots(self, cards: bytes) -> list[Spot]:
        """Each card's centre, from the bottom of the pile up."""
        if self.spread is Spread.FLAT or not cards:
            return [self.along(0)] * len(cards)
        if self.spread is Spread.FANNED:
            squared = max(0, len(cards) - (self.showing or len(cards)))
            slant = self.slant
            strips = _strips(cards[squared:-1], self.room / slant, self.strip)
            return [self.along(far * slant) for far in accumulate([0.0] * (squared + 1) + strips)]
        buried = _buried_faces(cards) if self.spread is Spread.PEEKING else 0
        peeking = [self.along(self.room * (1 - min(h, 3) / 12)) for h in range(buried)]
        return peeking + [self._layered(depth) for depth in reversed(range(len(cards) - buried))]

    def squared(self, cards: bytes) -> bytes:
        """The cards at the bottom of the pile that those on them hide."""
        in_sight = 1 if self.spread in (Spread.FLAT, Spread.STACKED) else self.showing
        return cards[:-in_sight] if in_sight else b""

    def hides_faces(self, cards: bytes) -> bool:
        """Whether some face-up card cannot be read where it lies."""
        if self.spread is Spread.PEEKING:
            return sum(card < FACE_DOWN for card in cards[:-1]) > 1
        return any(card < FACE_DOWN for card in self.squared(cards)) or not self.is_readable(cards)

    def is_readable(self, cards: bytes) -> bool:
        """Whether its room lets every face of a fan be read."""
        fanned = cards[-self.showing :] if self.showing else cards
        needed = fan_length(fanned) * self.strip * self.slant
        return self.spread is not Spread.FANNED or needed <= self.room + 1e-6

    @property
    def shows_far_corner(self) -> bool:
        """Whether its covered cards show only their right-hand or lower edge."""
        leading = self._leading()
        # Cards that peek out are the ones that move; in a fan, it is those on top.
        return bool(self.room) and (leading > 0 if self.spread is Spread.PEEKING else leading < 0)

    def _leading(self) -> float:
        """The greater part of its direction: across the card, or along it."""
        turn, (across, down) = radians(self.angle), self.direction
        sideways = across * cos(turn) + down * sin(turn)
        lengthways = down * cos(turn) - across * sin(turn)
        return max(sideways, lengthways, key=abs)

    def _layered(self, depth: int) -> Spot:
        # The top card keeps the slot's place, so that piles of different sizes stay in line.
        shift = _LAYER * bisect_right(_LAYER_DEPTHS, depth)
        return Spot(self.x + shift, self.y + shift, self.angle)


def _buried_faces(cards: bytes) -> int:
    """How many face-up cards lie under the lowest face-down one."""
    return next((height for height, card in enumerate(cards) if card >= FACE_DOWN), 0)


def fan_length(cards: bytes) -> float:
    """How many strips the covered cards of a pile need."""
    return sum(BACK_SHARE if card >= FACE_DOWN else 1 for card in cards[:-1])


def easy_room(faces: float, backs: float, strip: float) -> float:
    """The room in which so many covered cards lie as loosely as they ever do."""
    return faces * (strip + _EASE) + backs * _EASY_BACK


def _strips(covered: bytes, room: float, strip: float) -> list[float]:
    """How much shows of each covered card. Backs give way first, then the deepest faces."""
    backs = sum(card >= FACE_DOWN for card in covered)
    faces, back = len(covered) - backs, strip * BACK_SHARE
    tight = faces * strip + backs * back
    if room >= tight - 1e-9:
        easy = easy_room(faces, backs, strip)
        ease = 1.0 if room >= easy else max(0, room - tight) / (easy - tight)
        face, back = strip + _EASE * ease, back + (_EASY_BACK - back) * ease
        return [back if card >= FACE_DOWN else face for card in covered]
    sliver = min(back / 2, room / len(covered))
    spare = room - sliver * len(covered)
    extra = min(strip - sliver, max(strip * _NARROWEST - sliver, spare / (faces or 1)))
    strips = []
    for card in reversed(covered):
        given = 0.0 if card >= FACE_DOWN else min(extra, spare)
        strips.append(sliver + given)
        spare -= given
    return strips[::-1]
