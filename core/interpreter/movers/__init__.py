"""The mover that lists and plays each kind of rule."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from ...model.groups import Pick
from ...model.rules import MoveKind, MoveRule
from .rare import InnerMover, SetRemover, Swapper
from .usual import Actor, CardMover, Mover, Pairer, PluginMover, Remover, Turner, bind, by_duty

if TYPE_CHECKING:
    from ..game import Game

__all__ = [
    "CardMover",
    "InnerMover",
    "Mover",
    "Pairer",
    "PluginMover",
    "Remover",
    "SetRemover",
    "Swapper",
    "bind",
    "by_duty",
    "mover",
]


def mover(game: Game, rule: MoveRule) -> Mover:
    if rule.call:
        return PluginMover(game, rule)
    match rule.kind:
        case MoveKind.MOVE:
            return (InnerMover if rule.lift.pick is Pick.ANY_ONE else CardMover)(game, rule)
        case MoveKind.REMOVE:
            return Remover(game, rule)
        case MoveKind.PAIR:
            return Pairer(game, rule)
        case MoveKind.SET:
            return SetRemover(game, rule)
        case MoveKind.SWAP:
            return Swapper(game, rule)
        case MoveKind.TURN:
            return Turner(game, rule)
        case MoveKind.ACTION:
            return Actor(game, rule)
    assert_never(rule.kind)
