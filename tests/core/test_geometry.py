"""Where cards lie: the defaults, the layout language, and fans that stay readable."""

from itertools import pairwise
from math import dist

import pytest
from shipped_games import SOME_GAMES

import solrun
from solrun.core import FACE_DOWN, STRIP, arrange, read_card

CASTLE = """game "Castle"
foundation 4
    start with A
    build up by suit
tableau 8
    deal 6
    build down in any suit
    space takes any card
win when all cards are on foundation
"""
WHEEL = """game "Wheel"
tableau 12
    deal 3
    build down by suit
stock
    turn 1 to waste
win when tableau is empty
"""


@pytest.fixture
def written(tmp_path):
    def load(text, *layout):
        path = tmp_path / "trial.sol"
        block = "".join(f"    {line}\n" for line in layout)
        path.write_text(text + ("layout\n" + block if layout else ""), encoding="utf-8")
        return solrun.load(path).rules

    return load


def slots(table, group):
    return [table.slots[pile] for pile in table.rules.group(group).piles]


def table_of(name, aspect=1.6):
    return arrange(solrun.load(name).rules, aspect)


def fan(table, group, cards, number=1):
    return table.spots(table.rules.group(group).piles[number - 1], bytes(cards))


def strips(spots):
    return [dist(one[:2], other[:2]) for one, other in pairwise(spots)]


@pytest.mark.parametrize("name", SOME_GAMES)
def test_no_piles_overlap_and_even_a_whole_pack_stays_on_the_table(name):
    rules = solrun.load(name).rules
    for aspect in 0.6, 1.6, 3:
        table = arrange(rules, aspect)
        assert table.overlaps() == []
        for pile in table.order:
            for x, y, _ in table.spots(pile, bytes([FACE_DOWN] * 20 + [0] * 84)):
                assert 0.5 <= x <= table.width - 0.5
                assert 0.5 <= y <= table.height - 0.5


@pytest.mark.parametrize(
    ("name", "backs", "faces"),
    [
        ("klondike", 6, 13),
        ("freecell", 0, 7 + 12),
        ("napoleon", 0, 4 + 12),
        ("spider", 5, 1 + 5 + 12),
        ("canfield", 0, 13),
        ("cruiser", 0, 10),
        ("xerxes", 0, 25),
    ],
)
def test_every_face_is_readable_in_the_longest_fan(name, backs, faces):
    for aspect in 1, 1.6, 4:
        shown = strips(fan(table_of(name, aspect), "tableau", [FACE_DOWN] * backs + [0] * faces))
        assert min(shown[backs:]) >= STRIP - 1e-6
        assert all(0 < strip < shown[-1] / 2 for strip in shown[:backs])


def with_pile(position, cards):
    piles = list(position.piles)
    piles[position.game.rules.group("tableau").first] = bytes(cards)
    return piles


@pytest.mark.parametrize("name", ["klondike", "freecell", "spider", "beleaguered-castle"])
def test_a_growing_fan_tightens_first_and_the_table_shrinks_seldom_and_never_back(name):
    position = solrun.load(name).deal(1)
    rules = position.game.rules
    table = arrange(rules, 2.1, position.piles)
    heights = [table.view_height]
    for count in [*range(1, 14), *range(13, 0, -1)]:
        piles = with_pile(position, [0] * count)
        if table.is_outgrown(piles):
            assert min(strips(fan(table, "tableau", [0] * count))) < STRIP
            table = arrange(rules, 2.1, piles, lengths=table.lengths)
            heights.append(table.view_height)
        assert min(strips(fan(table, "tableau", [0] * count)), default=1) >= STRIP - 1e-6
    assert heights == sorted(heights)
    assert len(heights) <= 2
    assert arrange(rules, 2.1, position.piles, lengths=table.lengths) == table


def test_a_fan_too_long_for_any_table_does_not_ask_again():
    position = solrun.load("spider").deal(1)
    piles = with_pile(position, [0] * 60)
    table = arrange(position.game.rules, 2.1, piles)
    assert not table.is_outgrown(piles)
    assert table.view_height < 11


def test_foundations_move_to_the_side_only_for_clearly_larger_cards():
    for aspect, is_beside in (2.1, True), (1.2, False):
        table = table_of("eight-off", aspect)
        edge = slots(table, "tableau")[-1].x
        assert (min(slot.x for slot in slots(table, "foundation")) > edge) == is_beside
    table = table_of("klondike", 2.1)
    assert slots(table, "foundation")[-1].x == pytest.approx(slots(table, "tableau")[-1].x)


def test_an_overlong_fan_gives_up_its_deepest_cards_first():
    shown = strips(fan(table_of("klondike"), "tableau", [0] * 40))
    assert shown == sorted(shown, key=lambda strip: round(strip, 6))
    assert shown[0] < 0.1 < 0.19 < shown[-1]


def test_fans_take_spare_height_but_never_cost_width():
    wide, tall = table_of("freecell", 2), table_of("freecell", 0.8)
    assert tall.view_height * 0.8 == pytest.approx(tall.width)
    assert tall.width < 9.6
    assert slots(tall, "tableau")[0].room > slots(wide, "tableau")[0].room * 1.2


def test_the_default_puts_the_tableau_under_stock_and_foundations():
    table = table_of("napoleon")
    upper = [*slots(table, "stock"), *slots(table, "waste"), *slots(table, "foundation")]
    assert len({slot.y for slot in upper}) == 1
    assert [slot.x for slot in upper] == sorted(slot.x for slot in upper)
    assert all(slot.y > upper[0].y + 1.4 for slot in slots(table, "tableau"))


def test_the_discard_shows_only_when_placed(written):
    text = (
        'game "Kings"\ntableau 4\n    deal 13\nremove K from tableau\nwin when tableau is empty\n'
    )
    assert slots(arrange(written(text)), "discard") == [None]
    assert slots(arrange(written(text, "tableau . discard")), "discard") != [None]


def test_a_waste_shows_as_many_cards_as_are_turned():
    assert [strip > 0.2 for strip in strips(fan(table_of("canfield"), "waste", [0] * 6))] == [
        *[False] * 3,
        *[True] * 2,
    ]
    assert max(strips(fan(table_of("napoleon"), "waste", [0] * 6))) < 0.1


def test_a_long_line_wraps_in_reading_order():
    places = [(slot.y, slot.x) for slot in slots(table_of("accordion"), "tableau")]
    assert places == sorted(places)
    assert len({y for y, _ in places}) == 4


def test_a_line_whose_fans_grow_to_whole_runs_is_not_wrapped():
    assert len({slot.y for slot in slots(table_of("glacier"), "tableau")}) == 1


def test_a_pyramids_card_lies_between_and_under_the_two_that_cover_it():
    table = table_of("pyramid")
    top, left, right = slots(table, "tableau")[:3]
    assert top.x == pytest.approx((left.x + right.x) / 2)
    assert 0.5 < left.y - top.y < 1
    first = table.rules.group("tableau").first
    assert table.order.index(first) < table.order.index(first + 1)


def test_the_clock_has_its_hours_in_place_and_played_cards_peek_out():
    table = table_of("clock")
    *hours, centre = slots(table, "tableau")
    radius = centre.y - hours[11].y
    for hour, (across, down) in {3: (1, 0), 6: (0, 1), 9: (-1, 0), 12: (0, -1)}.items():
        expected = centre.x + across * radius, centre.y + down * radius
        assert hours[hour - 1][:2] == pytest.approx(expected, abs=1e-3)
        assert dist(hours[hour - 1].label, centre[:2]) < radius - 0.7
    played, *_, top = fan(table, "tableau", [8] + [FACE_DOWN] * 3, number=3)
    assert played.x - top.x >= STRIP


def test_the_crescent_leans_along_a_half_circle():
    arc = slots(table_of("crescent"), "tableau")
    centre = (arc[0].x + arc[-1].x) / 2, arc[0].y
    radii = [dist(slot[:2], centre) for slot in arc]
    assert max(radii) - min(radii) < 1e-3
    assert [slot.angle for slot in arc[1:-1]] == pytest.approx(range(-78, 79, 12), abs=0.01)


def test_wings_fan_away_from_the_middle(written):
    table = arrange(
        written(
            CASTLE,
            "place foundation step 0, 1",
            "place tableau 1-4 at -1.2, 0 step 0, 1",
            "place tableau 5-8 at 1.2, 0 step 0, 1",
            "fan tableau 1-4 left",
            "fan tableau 5-8 right",
        )
    )
    left, right = fan(table, "tableau", [0] * 18, 1), fan(table, "tableau", [0] * 18, 5)
    assert left[-1].x < left[0].x < right[0].x < right[-1].x
    assert min(strips(left)) >= STRIP - 1e-6
    assert table.overlaps() == []


def test_a_ring_fans_outward_and_the_rest_gets_its_default(written):
    table = arrange(written(WHEEL, "place tableau on ring turned", "fan tableau outward length 2"))
    ring = slots(table, "tableau")
    centre = ring[11].x, ring[2].y
    for number in range(1, 13):
        near, far = (dist(spot[:2], centre) for spot in fan(table, "tableau", [0, 0], number))
        assert far - near >= STRIP
    assert slots(table, "stock")[0].x < ring[8].x - 2
    assert table.overlaps() == []


def test_a_fan_stops_short_of_the_pile_in_its_way(written):
    table = arrange(written(CASTLE, "place tableau at 0, 0", "place foundation at 0, 2"))
    assert fan(table, "tableau", [0] * 18)[-1].y + 1.4 <= slots(table, "foundation")[0].y


def test_rows_go_above_or_below_placed_piles_as_written(written):
    for lines, sign in (
        (["foundation", "place tableau at 0, 0"], 1),
        (
            ["place tableau at 0, 0", "foundation"],
            -1,
        ),
    ):
        table = arrange(written(CASTLE, *lines))
        assert (slots(table, "tableau")[0].y - slots(table, "foundation")[0].y) * sign > 1.4


def test_an_ornament_keeps_its_place_among_the_piles(written):
    table = arrange(written(CASTLE, "place foundation at 0, 0", "ornament Q♥ at 5, 0"))
    ((card, spot),), first, second = table.ornaments, *slots(table, "foundation")[:2]
    assert card == read_card("QH")
    assert spot[:2] == pytest.approx((first.x + 5 * (second.x - first.x), first.y))


def test_an_overlap_is_traced_to_its_line(written):
    rules = written(CASTLE, "place foundation 1 at 0, 0", "place foundation 2 at 0.5, 0.5")
    ((pile, other, place),) = arrange(rules).overlaps()
    assert (pile, other) == tuple(rules.group("foundation").piles[:2])
    assert "foundation 2" in place.line_text


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["tableau", "place tableau 3 at 0, 0"], "already named some of `tableau 3`"),
        (["place tableau on ring step 1, 0"], "`step 1, 0` cannot go with `on ring`"),
        (["place tableau at 0, 0 at 1, 1"], "`at 1, 1` cannot go with `at 0, 0`"),
        (["fan tableau squared showing 3"], "cannot go with `squared`"),
        (["place tableau turned"], "only `on ring` or `on arc`"),
        (["place tableau on ring of radius 0"], "from 0.5 to 99"),
        (["place tableau at 5000, 0"], "from -99 to 99"),
        (["tableau 9"], "no pile 9"),
    ],
)
def test_a_faulty_layout_names_its_cause(written, lines, cause):
    with pytest.raises(solrun.RulesError) as raised:
        written(CASTLE, *lines)
    assert cause in str(raised.value)


@pytest.mark.parametrize(
    "line",
    [
        "hide foundation, tableau",
        ". . .",
        "place tableau on arc from 0 to 0",
        "place tableau 1 on ring",
        "place tableau step 0, 0",
        "fan tableau down length 1",
        "fan foundation outward showing 1",
    ],
)
def test_an_odd_layout_still_keeps_its_cards_on_the_table(written, line):
    table = arrange(written(CASTLE, line))
    assert table.width < 40
    for pile in table.order:
        spots = table.spots(pile, bytes(7))
        assert len(spots) == 7
        assert all(0 < x < table.width and 0 < y < table.height for x, y, _ in spots)


def test_piles_that_the_cards_deal_unevenly_have_only_one_row_above_them_in_a_wide_view():
    position = solrun.load("cats-tail").deal(1)
    table = arrange(position.game.rules, 2.1, position.piles)
    top = table.slots[position.game.rules.group("tableau").first].y
    assert len({slot.y for slot in table.slots if slot and slot.y < top}) <= 1
