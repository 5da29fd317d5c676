"""The reason for a refusal, where its condition brings no words of its own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from solrun.core import Call, Compare, Condition, Constant, Remembered, Rules, Test, Text

from .conditions import Deed, condition_sentences, role_in
from .speaker import Speaker
from .viewpoint import say


class Reason(Text):
    """Why a condition refuses, worded only when it is shown: reading a file costs no more for it.

    `finished` holds the rules by then. `plugins` has the words of the plugins' rules in the test.
    """

    def __init__(
        self, finished: Sequence[Rules], test: Test, plugins: Mapping[tuple[str, str], Text]
    ) -> None:
        self._finished, self._test, self._plugins = finished, test, plugins

    def render(self, language: str) -> str:
        rules = self._finished[-1]
        speaker = Speaker(rules, self._words_of)
        for rule in rules.moves:
            if any(condition.reason is self for condition in rule.conditions):
                speaker = speaker.of_card(role_in(rule))
        words = next(condition_sentences(speaker, [Condition(self._test, self)], self._deed(rules)))
        match speaker.sides(self._test, True):
            case _, [(Compare("=", Remembered(index), Constant(_, state)), holds)]:
                wanted = int(bool(state) == holds)
                if speaker.memory.is_switch(index) and (
                    cause := speaker.memory.cause(index, wanted)
                ):
                    words = say("only.switched", only=words, test=speaker.clause(cause))
        return words.render(language)

    def _deed(self, rules: Rules) -> Deed:
        for group in rules.groups:
            asking = [t for t in group.takers if any(c.reason is self for c in t.conditions)]
            if asking and not (group.space and group.space.complete_runs):
                return "here" if asking[1:] else "build" if asking[0] is group.building else "space"
        return "move"

    def _words_of(self, call: Call) -> Text:
        return self._plugins[call.plugin, call.rule]
