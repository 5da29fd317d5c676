"""The table in pixels, and pictures of positions."""

import pytest
from PIL import Image, ImageChops
from shipped_games import SOME_GAMES

import solrun
from solrun.art import FELTS, Deck, TableView, render_position
from solrun.art.table import fonts
from solrun.core import rank_of, suit_of

GAMES = SOME_GAMES
STEPPING = """game "Steps"
foundation 2
    start with A
    build up in any suit wrapping in steps of 1, 2
stock
    open
win when all cards are on foundation
"""


def drawn_part(picture):
    return ImageChops.difference(picture, Image.new("RGB", picture.size, FELTS["green"])).getbbox()


@pytest.mark.parametrize("name", sorted({*GAMES, "camelot", "knockout", "robert"}))
def test_every_game_is_centred_large_and_unclipped(name):
    game = solrun.load(name)
    for width, height in (800, 600), (1920, 1080), (3840, 2160):
        view = TableView(game, width, height)
        lefts, tops, rights, bottoms = zip(*map(view.area, view.order), strict=True)
        left, top, right, bottom = min(lefts), min(tops), width - max(rights), height - max(bottoms)
        assert min(left, top, right, bottom) > 0
        # Values that are shown take room to the right of the piles, or else above them.
        if any(value.x > width - right for _, value in view.value_spots):
            right -= 1.7 * view.card_width
        elif view.value_spots:
            top -= 1.05 * view.card_width
        assert abs(left - right) <= 2
        assert abs(top - bottom) <= view.card_width / 2
        # The cards of a game with very few piles stop growing before they fill the view.
        largest = min(width / 6.2, height / (5.7 if view.value_spots else 4.7))
        assert min(left, top) < view.card_width or view.card_width > largest
        assert view.card_width >= min(width / 16.5, height / 14)


@pytest.mark.parametrize("name", sorted({*GAMES, "marshal"}))
def test_a_thumbnail_has_a_margin_of_felt(name):
    left, top, right, bottom = drawn_part(render_position(solrun.load(name).deal(1), (240, 150)))
    assert 0 < left < right < 240
    assert 0 < top < bottom < 150


@pytest.mark.parametrize("name", ["big-harp", "rank-and-file"])
def test_scrolling_by_a_pixel_moves_every_card_by_a_pixel(name):
    position = solrun.load(name).deal(3)
    for width in range(600, 900, 20):
        view, spots = TableView(position.game, width, 500, position.piles, zoom=2), []
        for scroll in 0, 1:
            view.scroll_to(scroll, scroll)
            shown = [spot for pile in view.order for spot in view.spots(pile, position.piles[pile])]
            spots.append([(spot.x + view.scroll[0], spot.y + view.scroll[1]) for spot in shown])
        assert any(view.scroll) and spots[0] == spots[1]


def test_the_picture_shows_each_top_card_where_the_view_says():
    position = solrun.load("freecell").deal(1)
    view, picture = (
        TableView(position.game, 800, 600, position.piles),
        render_position(position, (800, 600)),
    )
    deck = Deck(view.card_width, felt="green")
    for pile in position.game.rules.group("tableau").piles:
        cards = position.piles[pile]
        x, y, _ = view.spots(pile, cards)[-1]
        left, top = x - deck.width // 2, y - deck.height // 2
        face = deck.face(rank_of(cards[-1]), suit_of(cards[-1])).convert("RGB")
        inside = 8, 8, deck.width - 8, deck.height - 8
        shown = picture.crop((left, top, left + deck.width, top + deck.height))
        assert shown.crop(inside) == face.crop(inside)


@pytest.mark.parametrize(
    "name", ["klondike", "freecell", "napoleon", "spider", "yukon", "calculation"]
)
def test_cards_are_large_at_the_deal_on_a_small_laptop(name):
    position = solrun.load(name).deal(1)
    # All of a screen of 1366 by 768, and what a window's bars and the desktop's leave of it.
    for height in 768, 610:
        assert TableView(position.game, 1366, height, position.piles).card_width >= 110


@pytest.mark.parametrize(
    ("name", "wanted"),
    [("big-ben", True), ("clock", True), ("beleaguered-castle", True), ("canfield", False)],
)
def test_lower_indices_stand_upright_where_a_pile_shows_only_those(name, wanted):
    assert TableView(solrun.load(name), 800, 600).shows_far_corners == wanted


def test_hidden_cards_lie_outside_the_view():
    game = solrun.load("pyramid")
    view = TableView(game, 800, 600)
    for pile in game.discard, len(game.piles):
        assert view.slot(pile) is view.area(pile) is view.label_spot(pile) is None
        assert not view.outlined(pile)
        assert view.spots(pile, b"\0\1") == [view.vanishing_point] * 2
    assert view.vanishing_point.y - view.card_height / 2 > 600


def test_a_leaning_card_is_touched_only_on_itself():
    view = TableView(solrun.load("clock"), 800, 600)
    three = view.slot(2)
    assert view.numerals[2] == "3"
    assert view.touches(three, three.x + view.card_width * 0.65, three.y)
    assert not view.touches(three, three.x, three.y + view.card_width * 0.65)


def test_a_view_of_no_size_still_draws():
    assert render_position(solrun.load("crescent").deal(1), (1, 1)).size == (1, 1)


def test_captions_follow_the_language():
    if fonts.font_for("台札", 12) is None:
        pytest.skip("needs a Japanese font: install fonts-noto-cjk")
    position = solrun.load("klondike").deal(1)
    assert render_position(position, language="ja") != render_position(position, language="en")


def test_without_a_font_the_next_rank_is_still_shown(tmp_path, monkeypatch):
    monkeypatch.setattr("solrun.art.table.picture.font_for", lambda words, size: None)
    (tmp_path / "steps.sol").write_text(STEPPING, "utf-8")
    position = solrun.load(tmp_path / "steps.sol").deal(1)
    view, picture = (
        TableView(position.game, 800, 600, position.piles),
        render_position(position, (800, 600), "ja"),
    )
    reach = view.card_width // 7
    two, three = (
        picture.crop((x - reach, y - reach, x + reach, y + reach))
        for x, y, _ in map(view.label_spot, position.game.rules.group("foundation").piles)
    )
    assert drawn_part(two)
    assert drawn_part(three)
    assert two != three
