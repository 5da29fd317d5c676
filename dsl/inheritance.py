"""Which lines are in force: a child's replace its parent's, and chosen lines replace plain ones."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable
from dataclasses import replace

from .diagnostics import Diagnostic, FaultyRules, nearest, say
from .limits import MOST, beyond
from .syntax.grammar import SPELLINGS
from .syntax.statements import Statement, name_defined
from .syntax.tokens import RANK_WORDS, without_articles

# Statements with the same topic replace each other, and `drop` names a topic.
_TOPICS = {
    "rank_order": "ranks",
    "leave_out": "leave",
    "shuffle_like": "shuffle",
    "shuffle_again": "shuffle",
    "lower_score": "lower",
    "worth": "count",
    "face_up": "face",
    "face_down": "face",
    "never_turn_up": "never",
    "build_matching": "build",
    "build_listed": "build",
    "build_nothing": "build",
    "cover_each": "cover",
    "no_space": "space",
    "space_on": "space",
    "space_for_runs": "space",
    "refill_beside": "refill",
    "send_runs": "send",
    "only_piles": "only",
    "label_on": "label",
    "level": "keep",
    "wildness": "wild",
    "nothing_wild": "wild",
    "takes_any": "takes",
    "takes_runs": "takes",
    "takes_from": "takes",
    "takes_nothing": "takes",
    "takes_short_runs": "takes",
    "one_per_suit": "one",
    "one_per_rank": "one",
    "stop": "nothing",
    "lifts": "move",
    "closes_up": "close",
    "shaped": "shape",
    "turn_stock": "turn",
    "deal_row": "turn",
    "decided_by": "decided",
}
_NAMED_LAST = {"move", "plugin_move", "removal", "pairs", "sets", "swap", "turning"}
_NAMED_LAST |= {"score", "score_start", "score_bonus", "score_each"}
_NAMED_LAST |= {"setup", "before", "after", "after_moving", "after_emptying", "whenever"}
_NAMED_FIRST = {"use", "remember", "remember_words", "remember_as", "action"}
_REPEATABLE = {"start", "deal", "face_down", "cover", "label", "worth", "only_piles", "waits"}
_REPEATABLE |= {"refill", "available", "takes_sort"}
# These speak of some piles only, and so may stand beside any line of their topic.
_PARTIAL = {"space_on", "label_on", "cover_each"}
_INHERITED_ABOUT = {"family", "decided_by"}
# Under a rule, the game or the layout, chosen lines of these kinds replace the plain ones.
_SINGLE_CLAUSES = {"limit", "says", "label", "title", "about", "differs", *_INHERITED_ABOUT}


def name_of(statement: Statement) -> str | None:
    """The name that a statement at the margin gives to a group, rule, value or plugin."""
    if statement.kind == "group":
        return str(statement.parts[2] or statement.parts[0].children[0])
    if statement.kind == "define":
        return str(name_defined(statement))
    if statement.kind in _NAMED_FIRST:
        return str(statement.parts[0])
    if statement.kind in _NAMED_LAST and statement.parts[-1] is not None:
        return str(statement.parts[-1])
    return None


def topic(statement: Statement) -> str | None:
    """What a statement settles. A rule without a name settles nothing: it only adds."""
    # A name is kept apart from the statements' words, so that `action win` replaces no `win`.
    if name := name_of(statement):
        return (
            f"{statement.kind} {name}" if statement.kind in ("use", "define") else f"called {name}"
        )
    if statement.kind in _NAMED_LAST or statement.kind == "drop":
        return None
    return _TOPICS.get(statement.kind, statement.kind)


def overlay(
    parent: list[Statement],
    child: list[Statement],
    faults: list[Diagnostic],
    unchosen: Container[str] = (),
) -> list[Statement]:
    """The statements in force. A replacement keeps the place of what it replaces.

    `unchosen` has the words that `drop` may name in vain, since other options would bring them.
    """
    child = _without_clashes(child, faults)
    dropped = _dropped(parent, child, faults, unchosen)
    child = [each for each in child if each.kind != "drop" and id(each) not in dropped]
    child = _with_choices_made(child, topic)
    # Each place in the order holds a list, so that lines can be put in without a search.
    places: list[list[Statement]] = []
    inherited: dict[str | None, list[list[Statement]]] = {}
    vacated: dict[str, list[list[Statement]]] = {}
    for statement in parent:
        places.append(place := [])
        if id(statement) not in dropped:
            place.append(statement)
            inherited.setdefault(topic(statement), []).append(place)
        elif not topic(statement):
            vacated.setdefault(statement.kind, []).append(place)
    placed: dict[str | None, list[Statement]] = {}
    for statement in child:
        subject, old = topic(statement), None
        if subject and subject in placed:
            place = placed[subject]
        elif subject and subject in inherited:
            place, old = inherited[subject][0], inherited[subject][0][0]
            for each in inherited[subject]:
                each.clear()
        elif vacated.get(statement.kind):
            place = vacated[statement.kind].pop(0)
        else:
            places.append(place := [])
        place.append(_over(old, statement, faults, unchosen))
        placed[subject] = place
    return [statement for place in places for statement in place]


def _over(
    old: Statement | None, new: Statement, faults: list[Diagnostic], unchosen: Container[str]
) -> Statement:
    inherited = old.children if old and old.kind == new.kind else []
    if new.kind == "group":
        if old and old.kind == "group" and new.parts[1] is None:
            new = replace(old, children=new.children)
        return replace(new, children=overlay(inherited, new.children, faults, unchosen))
    restated = {each.kind for each in new.children}
    if new.kind == "action" and "limit" in restated and restated <= {"limit", "label", "says"}:
        kept = [each for each in inherited if each.kind not in restated]
        new = replace(new, children=kept + new.children)
    if any(each.branch != new.branch for each in new.children):
        new = replace(new, children=_with_choices_made(new.children, _clause_topic))
    if new.kind == "game":
        kept = [each for each in inherited if each.kind in _INHERITED_ABOUT - restated]
        return replace(new, children=kept + new.children)
    return new


def _clause_topic(line: Statement) -> Hashable:
    if line.kind in ("fan", "place"):
        return line.kind, line.parts[0]
    return line.kind if line.kind in _SINGLE_CLAUSES else None


def _with_choices_made(
    statements: list[Statement], topic_of: Callable[[Statement], Hashable]
) -> list[Statement]:
    """Of the lines of a topic, those of the last branch chosen. A group adds to its plain self."""
    rivals: dict[Hashable, list[Statement]] = {}
    for statement in statements:
        rivals.setdefault(topic_of(statement) or id(statement), []).append(statement)
    branches = {key: {each.branch for each in lines} for key, lines in rivals.items()}
    kept = []
    for statement in statements:
        key = topic_of(statement) or id(statement)
        if len(branches[key]) == 1:
            kept.append(statement)
        elif statement is (lines := rivals[key])[0]:
            if all(each.kind == "group" for each in lines):
                heading = max(lines, key=lambda each: each.branch if each.parts[1] else -1)
                under = [child for each in lines for child in each.children]
                kept.append(replace(heading, children=under))
            else:
                kept += [each for each in lines if each.branch == max(branches[key])]
    return kept


class _Droppable:
    """Statements by the names, topics and first words that `drop` lines may give for them."""

    def __init__(self, statements: list[Statement], lengths: set[int]) -> None:
        self.lines = [each for each in statements if each.kind not in ("game", "drop")]
        self._by_key: dict[tuple[str | None, ...], list[Statement]] = {}
        for line in self.lines:
            words = _plain_words(line)
            subject = "score" if "score" in line.kind.split("_") else None
            keys: set[tuple[str | None, ...]]
            keys = {("name", name_of(line)), ("topic", topic(line)), ("topic", subject)}
            least = 1 + (line.kind == "group")
            keys |= {("words", *words[:n]) for n in lengths if least <= n <= len(words)}
            for key in keys:
                self._by_key.setdefault(key, []).append(line)

    def named_by(self, drop: Statement) -> list[Statement]:
        """A name comes before a keyword that is spelt the same."""
        word = str(drop.parts[0])
        keys = [("name", word), ("topic", "redeals" if word == "passes" else word)]
        tried = [*(keys if len(drop.parts) == 1 else ()), ("words", *_plain_words(drop)[1:])]
        return next((self._by_key[key] for key in tried if key in self._by_key), [])

    def fault(self, drop: Statement) -> Diagnostic:
        word, repair = str(drop.parts[0]), None
        if len(drop.parts) == 1:
            repair = nearest(word, {name_of(e) or topic(e) or e.words[0].text for e in self.lines})
        elif alike := next((each for each in self.lines if each.words[0].text == word), None):
            repair = say("repair.write", line=f"`drop {alike.source.text_of(alike.words)}`")
        given = drop.source.text_of(drop.words[1:]) if drop.parts[1:] else word
        cause = say("extends.nothing_to_drop", word=given)
        return Diagnostic(drop.at(drop.parts[0]), cause, repair or say("repair.drop"))


def _plain_words(line: Statement) -> list[str]:
    texts = (word.text for word in without_articles(line.words, frozenset()))
    return [str(RANK_WORDS.get(text) or SPELLINGS.get(text, text)) for text in texts]


def _dropped(
    parent: list[Statement],
    child: list[Statement],
    faults: list[Diagnostic],
    unchosen: Container[str],
) -> set[int]:
    """The identities of what the child drops: in a branch, that includes its own plain lines."""
    drops = [each for each in child if each.kind == "drop"]
    if not drops:
        return set()
    lengths = {len(_plain_words(drop)) - 1 for drop in drops}
    inherited, own = _Droppable(parent, lengths), _Droppable(child, lengths)
    dropped: set[int] = set()
    for drop in drops:
        plainer = [each for each in own.named_by(drop) if each.branch < drop.branch]
        if found := inherited.named_by(drop) + plainer:
            dropped.update(map(id, found))
        elif drop.parts[0] not in unchosen:
            if len(faults) >= MOST["errors"]:
                raise FaultyRules([*faults, beyond("errors", drop.place)])
            faults.append(inherited.fault(drop))
    return dropped


def _without_clashes(statements: list[Statement], faults: list[Diagnostic]) -> list[Statement]:
    first: dict[tuple[str, int], Statement] = {}
    kept = []
    for statement in statements:
        subject, earlier = topic(statement), statement
        if subject and statement.kind not in _PARTIAL:
            earlier = first.setdefault((subject, statement.branch), statement)
        if earlier is statement or (
            statement.kind in _REPEATABLE and statement.kind == earlier.kind
        ):
            kept.append(statement)
        elif statement.kind == earlier.kind == "group":
            cause = say("extends.same_name", name=name_of(statement), line=earlier.place.line)
            repair = say(
                "repair.called", line=statement.text_of(statement.tree).split(" called")[0]
            )
            faults.append(Diagnostic(statement.place, cause, repair))
        else:
            cause = say("extends.clash", line=earlier.place.line)
            repair = say(
                "repair.join_with_or" if subject in ("build", "move") else "repair.keep_one"
            )
            faults.append(Diagnostic(statement.place, cause, repair))
    return kept
