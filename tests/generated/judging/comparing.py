"""Looks for a position of a game about which the solver is wrong."""

import random
from collections import Counter
from itertools import islice
from typing import NamedTuple

import solrun
from solrun.solver import has_safe_moves, safe_moves

from .exhaustive import Graph, is_a_win
from .positions import starts
from .sifting import suspects
from .single_moves import faults_of_one_move
from .solver_parts import parts_that_call_it_lost, with_a_trapped_card

# These keep a game to some hundredths of a second.
MOST_POSITIONS = 400
_POSITIONS_FOR_A_GAME = 300
_MOST_STARTS = 6
_NODES = 50 * MOST_POSITIONS
_TRAPPED = "a card is wrongly called trapped"


class Fault(NamedTuple):
    """`position` is in its JSON form."""

    kind: str
    detail: str
    position: dict


class Report(NamedTuple):
    """`faults` has the first of each kind."""

    counts: Counter
    faults: list[Fault]


def compare(game, seed):
    chooser, counts, faults = random.Random(seed), Counter(games=1), {}
    try:
        for start in islice(starts(game, chooser), _MOST_STARTS):
            graph = Graph(start, MOST_POSITIONS)
            counts.update({"starts": 1, graph.verdict(0): 1, "positions": len(graph.moves)})
            for fault in _faults_in(graph, chooser, counts):
                faults.setdefault(fault.kind, fault)
            if counts["positions"] >= _POSITIONS_FOR_A_GAME:
                break
        for suspect in islice(suspects(game, chooser, counts), 1):
            for fault in faults_at(suspect, 10 * MOST_POSITIONS):
                faults.setdefault(fault.kind, fault)
    except solrun.RulesError:
        counts["games whose play is in error"] = 1
    counts["games with safe moves"] = int(has_safe_moves(game))
    counts["games with faults"] = int(bool(faults))
    return Report(counts, list(faults.values()))


def faults_at(position, most=MOST_POSITIONS):
    """The faults of this one position."""
    graph, counts = Graph(position, most), Counter()
    questions = _solving, _safety, _one_move, _trapping
    return [fault for question in questions for fault in _asking(question, graph, 0, counts)]


def _faults_in(graph, chooser, counts):
    """A wrong short cut shows best where a game can be won but one move would lose it."""
    choices = [number for number, moves in graph.moves.items() if len(moves) > 1]
    winnable = [number for number in choices if number in graph.winnable]
    delicate = [number for number in winnable if graph.losing_moves(number)]
    # Where only one move wins, no other can cover for a pruning that drops it.
    narrow = [n for n in delicate if len(graph.losing_moves(n)) == len(graph.moves[n]) - 1]
    settled = [number for number in choices if graph.verdict(number) != "too large"]
    pools = narrow, delicate or winnable, settled
    for number in dict.fromkeys([0, *(chooser.choice(pool) for pool in pools if pool)]):
        yield from _asking(_solving, graph, number, counts)
        yield from _asking(_one_move, graph, number, counts)
    for number in delicate:
        yield from _asking(_safety, graph, number, counts)
    if 0 in graph.winnable:
        for position in with_a_trapped_card(*(graph.positions[n] for n in sorted(graph.winnable))):
            yield Fault(_TRAPPED, "it is winnable", position.to_dict())


def _asking(question, graph, number, counts):
    position = graph.positions[number]
    try:
        found = list(question(graph, number, counts))
    except Exception as error:
        # Beyond the positions that were opened, the game itself may be in error.
        if isinstance(error, solrun.RulesError) and number in graph.unsettled:
            raise
        found = [(f"the solver raises {type(error).__name__}", str(error))]
    return [Fault(kind, detail, position.to_dict()) for kind, detail in found]


def _solving(graph, number, counts):
    position, truth = graph.positions[number], graph.verdict(number)
    exhausted = number not in graph.unsettled
    nodes = _NODES if exhausted else MOST_POSITIONS
    result = solrun.solve(position, nodes=nodes)
    counts["verdicts compared"] += truth != "too large"
    if result.verdict == "unknown":
        if exhausted:
            yield "solve gives no verdict on a small game", f"it is {truth}"
    elif truth not in (result.verdict, "too large"):
        yield f"solve wrongly says {result.verdict}", f"it is {truth}"
    if result.verdict == "winnable" and not _wins(position, result.moves):
        yield "the moves of a win do not win", ", ".join(map(str, result.moves))
    if truth == "winnable" and len(graph.moves[number]) > 1:
        for part in parts_that_call_it_lost(position, nodes):
            yield f"{part} wrongly says unwinnable", "it is winnable"


def _trapping(graph, number, counts):
    if number in graph.winnable and with_a_trapped_card(graph.positions[number]):
        yield _TRAPPED, "it is winnable"


def _one_move(graph, number, counts):
    position = graph.positions[number]
    # The same position must give the same twin, or a fault could not be shrunk.
    chooser = random.Random(b"/".join(position.piles))
    for kind, (_, *twins) in faults_of_one_move(position, chooser):
        yield kind, " ".join(str(twin.to_dict()["piles"]) for twin in twins)


def _wins(position, moves):
    try:
        for move in moves:
            position = position.play(str(move))
    except solrun.IllegalMove:
        return False
    return is_a_win(position)


def _safety(graph, number, counts):
    if number not in graph.winnable:
        return
    for move in map(str, safe_moves(graph.positions[number])):
        counts["safe moves checked"] += 1
        if move not in graph.moves[number]:
            yield "a safe move is not legal", move
        elif move in graph.losing_moves(number):
            yield "a safe move loses", move
