"""A plain search of every position that play can reach. It knows no symmetry and no short cut."""


def is_a_win(position):
    return position.outcome == ("won" if position.game.rules.win else "finished")


class Graph:
    """The positions reached from `start`, of which at most `most` are opened.

    They are known by their number, and `start` is 0. One in `winnable` has a path to a win. One in
    `unsettled` has a path to a position that was not opened. One in neither is surely lost.
    """

    def __init__(self, start, most, until_won=False):
        game = start.game
        self.positions, self.moves = [start], {}
        numbers = {(start.piles, start.values, start.seed): 0}
        parents, wins, waiting = [[]], [], [0]
        while waiting and len(self.moves) < most and not (until_won and wins):
            number = waiting.pop()
            position = self.positions[number]
            self.moves[number] = moves = {}
            if is_a_win(position):
                wins.append(number)
            # Moves to a foundation are listed first. Trying them first finds a win early.
            for move in reversed(position.legal_moves()):
                after = game.after(position, move)
                child = numbers.setdefault((after.piles, after.values, after.seed), len(numbers))
                if child == len(self.positions):
                    self.positions.append(after)
                    parents.append([])
                    waiting.append(child)
                parents[child].append(number)
                moves[str(move)] = child
        self.winnable = _leading_to(wins, parents)
        self.unsettled = _leading_to(waiting, parents)

    def verdict(self, number):
        if number in self.winnable:
            return "winnable"
        return "too large" if number in self.unsettled else "unwinnable"

    def losing_moves(self, number):
        moves = self.moves[number].items()
        return [move for move, child in moves if self.verdict(child) == "unwinnable"]


def _leading_to(ends, parents):
    found, waiting = set(ends), list(ends)
    while waiting:
        for parent in parents[waiting.pop()]:
            if parent not in found:
                found.add(parent)
                waiting.append(parent)
    return found
