"""The model's quick stand-in for frozen dataclasses."""

import dataclasses

import pytest

from solrun.core import field, frozen, replace


def test_a_frozen_class_behaves_as_a_frozen_dataclass():
    @frozen
    class Seat:
        row: int
        note: str = field(default="", compare=False, kw_only=True)

    @frozen
    class Box(Seat):
        chairs: int = 2

    assert Box(1, 4, note="a") == Box(row=1, chairs=4) != Box(1)
    assert len({Seat(1), Seat(1, note="b"), Box(1)}) == 2
    assert repr(dataclasses.replace(Box(1), row=3)) == "Box(row=3, note='', chairs=2)"
    with pytest.raises(dataclasses.FrozenInstanceError):
        Seat(1).row = 2
    with pytest.raises(TypeError, match="row"):
        Box()
    assert replace(Box(1, note="a"), chairs=3).note == "a"
    assert [(f.name, f.compare) for f in dataclasses.fields(Seat)] == [("row", 1), ("note", 0)]
    assert Box.__match_args__ == ("row", "chairs")


def test_a_frozen_class_makes_a_fresh_default_and_refuses_a_foreign_field():
    @frozen
    class Hand:
        cards: list = field(default_factory=list)

    assert Hand().cards == [] and Hand().cards is not Hand().cards and Hand([1]).cards == [1]
    with pytest.raises(TypeError, match=r"Hand\.cards"):
        frozen(type("Hand", (), {"__annotations__": {"cards": list}, "cards": dataclasses.field()}))
