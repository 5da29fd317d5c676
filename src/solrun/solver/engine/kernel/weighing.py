"""A position's hashes and estimate, as sums over its piles.

Each kept pile has its running sums for every height, so only the cards that a move changed are gone
through. Piles that play alike hash alike, so their order makes no difference to the sum.
"""

from ..subset import bits_set, byte, high_bits, inlined, listed, long, wrapped
from .asking import stirred
from .board import UNTOUCHED, copy
from .fitting import ONE_SUIT, mask_at
from .layout import (
    BY_A_SUM,
    FACE,
    FACE_DOWN,
    SEALED,
    WHOLE,
    board,
    game,
    kept_values,
    looks,
    perform,
    rules,
    style,
    talon,
    totals,
    touched,
    tried,
    values,
)
from .talons import cards_turned, progress

MARK_SIZE = 32
_ODD, _OTHER_ODD = 0x14D049BB133111EB, 0x2545F4914F6CDD1D
_MOST_USES = 9


def next_hash(mark: int, key: int) -> int:
    return wrapped((mark ^ high_bits(mark, 32)) * key)


def sum_hash(total: int) -> int:
    """Of the sum of some cards' keys. Without this, two piles could trade cards unnoticed."""
    return next_hash(total, _ODD)


@inlined
def cost_of(pile: int, card: int, beneath: int, under: int) -> int:
    """As `card_cost` has it. `under` is the mask of all the cards beneath."""
    cost, card = style.hidden if card >= FACE_DOWN else 0, card & FACE
    if not under:
        return cost + looks.at_bottom[pile] + looks.low_base[pile] * mask_at(style.lateness, card)
    buried = under & mask_at(style.sooner, card)
    if buried:
        cost += style.blocks + style.buries * bits_set(buried)
        if buried & ONE_SUIT << (card & 3):
            cost += style.blocks_suit
    if looks.fits[pile] and not mask_at(looks.fits[pile], beneath) >> card & 1:
        return cost + style.misplaced
    if looks.lifts[pile] and not mask_at(looks.lifts[pile], beneath) >> card & 1:
        return cost + style.loose
    return cost


@inlined
def _weigh_pile(pile: int, keeps: int) -> None:
    cards, size, low = board.cards[pile], board.size[pile], board.low[pile]
    keys, told_by, is_judged = looks.keys[pile], looks.told_by[pile], looks.is_judged[pile]
    at = board.marks[pile] + MARK_SIZE * low
    first, second, under, cost = long[at], long[at + 8], long[at + 16], long[at + 24]
    for height in range(low, size if told_by <= BY_A_SUM or is_judged else 0):
        card = byte[cards + height]
        one, other = long[keys + 16 * card], long[keys + 16 * card + 8]
        if told_by == BY_A_SUM:
            spread = looks.spread[pile]
            first, second = wrapped(first * spread + one), wrapped(second * spread + other)
        else:
            first, second = next_hash(first, one), next_hash(second, other)
        if is_judged:
            cost += cost_of(pile, card, byte[cards + height - 1], under)
            under |= 1 << (card & FACE)
        if keeps:
            at += MARK_SIZE
            long[at], long[at + 8], long[at + 16], long[at + 24] = first, second, under, cost
    if told_by == BY_A_SUM:
        first, second = sum_hash(first), sum_hash(second)
    elif told_by != WHOLE:
        first, second = looks.first[pile], looks.second[pile]
        if told_by == SEALED and size:
            bottom, top = keys + 16 * byte[cards], keys + 16 * byte[cards + size - 1]
            first = next_hash(next_hash(stirred(first, size, _ODD), long[bottom]), long[top])
            second = next_hash(stirred(second, size, _OTHER_ODD), long[bottom + 8])
            second = next_hash(second, long[top + 8])
    cost = cost * is_judged + size * looks.per_card[pile]
    tried.first = wrapped(tried.first + first - board.first[pile])
    tried.second = wrapped(tried.second + second - board.second[pile])
    tried.cost += cost - board.cost[pile]
    tried.stage += (size - board.kept[pile]) * looks.staged[pile]
    tried.left += (size - board.kept[pile]) * looks.to_clear[pile]
    if keeps:
        board.first[pile], board.second[pile], board.cost[pile] = first, second, cost


@inlined
def _begin() -> None:
    tried.first, tried.second, tried.cost = totals.first, totals.second, totals.cost
    tried.stage, tried.left = totals.stage, totals.left


def keep() -> None:
    """The board becomes the position to which moves are taken back."""
    _begin()
    for index in range(tried.touched):
        pile = touched[index]
        _weigh_pile(pile, 1)
        cards = board.cards[pile] + board.low[pile]
        copy(cards, cards + game.room, board.size[pile] - board.low[pile])
        board.kept[pile], board.low[pile] = board.size[pile], UNTOUCHED
    tried.touched = 0
    for index in range(game.values):
        kept_values[index] = values[index]
    totals.first, totals.second, totals.cost = tried.first, tried.second, tried.cost
    totals.stage, totals.left = tried.stage, tried.left


def weigh(pending: int) -> None:
    """Fill in `tried`. Unless it is -1, `pending` is the only pile that may be played to next."""
    weigh_cards(pending)
    if game.distance:
        add_distance()


def add_distance() -> None:
    tried.left = perform(game.distance)
    tried.cost += style.unmet * tried.left


def weigh_cards(pending: int) -> None:
    """All but the distance to a written win, which is slow to find."""
    _begin()
    for index in range(tried.touched):
        pile = touched[index]
        if pile != pending:
            _weigh_pile(pile, 0)
    if pending >= 0:
        first, second = tried.first, tried.second
        _weigh_pending(pending)
        first = wrapped(tried.first - first + board.first[pending])
        mark_pending(first, wrapped(tried.second - second + board.second[pending]))
    if long[style.values]:
        _weigh_values()
    tried.progress = 0
    if talon.pile >= 0:
        tried.progress = progress()
        tried.cost += style.turned * cards_turned()


def mark_pending(first: int, second: int) -> None:
    """The pile's own hashes are stirred in, so that it stands for whichever has those cards."""
    tried.first = wrapped(tried.first + stirred(first, 1, _OTHER_ODD))
    tried.second = wrapped(tried.second + stirred(second, 1, _ODD))


def _weigh_pending(pile: int) -> None:
    """A call, so that `weigh_cards` holds only one inlined copy."""
    _weigh_pile(pile, 0)


def _weigh_values() -> None:
    first, second, uses = _ODD, _OTHER_ODD, 0
    for index in listed(style.values):
        first = stirred(first, values[index], _OTHER_ODD)
        second = stirred(second, values[index], _ODD)
    tried.first, tried.second = wrapped(tried.first + first), wrapped(tried.second + second)
    for rule in range(game.rules):
        if rules.counter[rule]:
            uses += max(0, rules.limit[rule] - values[rules.counter[rule] - 1])
    tried.stage += style.stages_per_use * min(uses, _MOST_USES)
