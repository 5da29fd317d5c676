"""The engine's moves, positions and outcomes, beside the interpreter's."""

from functools import partial

from solrun.core import Position, RulesError
from solrun.solver.budget import Budget
from solrun.solver.engine.kernel import layout, searching
from solrun.solver.engine.machine import CompiledMachine
from solrun.solver.engine.running import CompiledSearch
from solrun.solver.engine.subset import columns_of
from solrun.solver.inference.reading import unscored
from solrun.solver.search.space import NthMove, RulesInError, Style

from .exhaustive import is_a_win


def disagreement(position, build=CompiledMachine):
    """What the engine has otherwise in this position, if anything."""
    position = unscored(position)
    search = CompiledSearch(position, Style(prunes=False), Budget(), build)
    try:
        ending = search.machine.call("outcome")
        if (ending == searching.WON) != is_a_win(position):
            return f"the outcome is {position.outcome}, but {ending} in the engine"
        ours = _or_error(lambda: _by_engine(search, position) if not ending else {})
        theirs = _or_error(lambda: _by_interpreter(position))
    finally:
        search.release()
    if ours == theirs:
        return None
    if not isinstance(ours, dict) or not isinstance(theirs, dict):
        return "only one of them finds the rules in error"
    return "they differ at " + ", ".join(t for t in ours | theirs if ours.get(t) != theirs.get(t))


def foresees_wrongly(position, style, nodes):
    """Whether a search goes otherwise if it has to make each move to weigh it."""
    found = []
    for foresees in True, False:
        search = CompiledSearch(unscored(position), style, budget := Budget())
        if not foresees:
            search.machine.write(columns_of(layout.style)["foresees"].address, bytes(8))
        error = _or_error(partial(search.run, nodes, budget))
        found.append((error, budget.spent, search.seen, search.queued, search.nearest, search.win))
        search.release()
    return found[0] != found[1]


def _or_error(work):
    try:
        return work()
    except (RulesError, RulesInError):
        return "error"


def _by_interpreter(position):
    return {move.text: _key(position.game.after(position, move)) for move in position.legal_moves()}


def _by_engine(search, position):
    game, machine, found = position.game, search.machine, {}
    for move in machine.list_at(machine.call("list_all")):
        machine.call("show_after", move)
        board, [play] = search.board(), search.plays(move)
        after = _key(Position(game, tuple(board.piles[:-1]), tuple(board.values), position.seed))
        text = _text(position, play)
        found[text] = after if found.get(text, after) == after else "listed twice, to other ends"
    return found


def _text(position, play):
    game = position.game
    if isinstance(play, NthMove):
        game.movers[play.rule].generate(game.prepared(position), own := [])
        return own[play.number].text
    return play if isinstance(play, str) else game.notation.write("move", (*play, None))


def _key(position):
    return position.key, position.values
