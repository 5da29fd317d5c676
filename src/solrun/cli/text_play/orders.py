"""What a player can type besides a move."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from solrun.boards import board_in, copy_board, copy_moves, take_in
from solrun.core import Game, Move, MoveKind, Option, Pick, SolrunError, Text, move_words
from solrun.playing import finishing_moves
from solrun.storage import AUTOPLAY, SUFFIX, SaveError, open_save

from ...choices import chosen_label
from ..numbers import deal_number, whole_number
from ..showing import show_games, show_rules
from . import records
from .narrator import Narrator
from .table import heading, labelled_lines, nearness, say, standing
from .typed import path_in, plain, unquoted


class Quit(Exception):
    pass


class Orders(Narrator):
    """Each order takes the rest of its line, and raises `SolrunError` if it can't be obeyed."""

    reads_standard = False

    def help(self, _: str) -> None:
        console, position = self.context.console, self.session.position
        console.show_paragraph(say("help.moves"))
        rows: list[tuple[str, object]] = [
            (example, say(f"help.example.{key}")) for key, example in _examples(position.game)
        ]
        rows += {rule.action: rule.label or "" for rule in position.game.actions}.items()
        console.show_columns(rows, indent="  ")
        console.show_paragraph(say("help.orders"))
        console.show_columns(
            (
                (f"{'/' * self.is_action(name)}{name} {order.takes}", say(f"order.{name}"))
                for name, order in ORDERS.items()
            ),
            indent="  ",
        )
        console.show_paragraph(say("help.table"))

    def is_action(self, word: str) -> bool:
        return any(rule.action == word for rule in self.session.game.actions)

    def rules(self, _: str) -> None:
        show_rules(self.context.console, self.session.game)

    def moves(self, _: str) -> None:
        position = self.session.position

        def described(move: Move) -> Text:
            words, left = move_words(position, move), position.uses_left(move.rule)
            return words if left is None else say("moves.limited", words=words, count=left)

        self.context.console.show_columns(
            (f"{number}.", move.text, self.words(described(move)))
            for number, move in enumerate(position.legal_moves(), 1)
        )
        if not position.legal_moves():
            self.tell(say("moves.none"))

    def hint(self, _: str) -> None:
        position = self.session.position
        if not position.legal_moves():
            self.tell(say("moves.none"))
            return
        self.coach.give_hint()
        self.wait_for_coach()
        if self.coach.stuck:
            self.tell(say("hint.stuck"), *nearness(position))

    def why(self, _: str) -> None:
        if not self.coach.can_review:
            raise SolrunError(say("why.nothing"))
        self.coach.review()
        self.wait_for_coach()
        if self.coach.is_reviewing:
            self.tell(say("why.steps"))

    def leave(self, _: str) -> None:
        if not self.session.is_replay:
            raise SolrunError(say("why.no_replay"))
        self.session.leave_replay()

    def look(self, name: str) -> None:
        if not name:
            self.tell_game()
            return
        position, wanted = self.session.position, "".join(plain(name).split())
        indices = [
            index
            for index, pile in enumerate(position.game.piles)
            if wanted in (pile.name, pile.name.rstrip("0123456789"), pile.group.name)
            or wanted in (plain(self.words(pile.group.label)), f"{pile.group.name}{pile.number}")
        ]
        if not indices:
            raise SolrunError(say("look.unknown", name=name))
        self.tell(*labelled_lines(position, indices, self.context.console.language, spread=True))

    def undo(self, count: str) -> None:
        self._go(self.session.undo, count, say("undo.nothing"), say("undo.done"))

    def redo(self, count: str) -> None:
        self._go(self.session.redo, count, say("redo.nothing"), say("redo.done"))

    def restart(self, _: str) -> None:
        self.session.restart()
        self.tell_game()

    def _go(self, go: Callable[[int], bool], count: str, nothing: Text, done: Text) -> None:
        playthrough, before = self.session.playthrough, self.session.position
        moved = go(_count(count))
        # Another deal has told of itself.
        if self.session.playthrough is playthrough:
            self.tell(done if moved else nothing)
            if moved:
                self.tell_table(before)

    def new(self, number: str) -> None:
        if number:
            self.session.deal(deal_number(plain(number)))
        else:
            self.coach.new_deal()
            self.wait_for_coach()

    def game(self, name: str) -> None:
        if name:
            self.session.resume(self.context.library.load(unquoted(name)))
        else:
            show_games(self.context)

    def option(self, choice: str) -> None:
        playthrough = self.session.playthrough
        options = playthrough.game.rules.options
        if not options:
            if choice:
                raise SolrunError(say("option.none"))
            self.tell(say("option.none"))
        elif not choice:
            self._list_options(options)
        elif not self.session.choose(dict(_pairs_in(choice)), playthrough.deal):
            self.tell(say("option.unchanged"))

    def _list_options(self, options: Sequence[Option]) -> None:
        for option in options:
            self.tell(say("option.heading", name=option.label, value=chosen_label(option)))
            rows = (
                (
                    f"{option.name}={value}",
                    label if value != option.chosen else say("option.chosen", value=label),
                )
                for value, label in zip(option.values, option.value_labels, strict=True)
            )
            self.context.console.show_columns(rows, indent="  ")
        first = options[0]
        other = next((value for value in first.values if value != first.chosen), first.chosen)
        self.context.console.show_paragraph(say("option.choose", example=f"{first.name}={other}"))

    def score(self, _: str) -> None:
        position = self.session.position
        self.context.console.show_columns(
            (part.name, part.points, self.words(part.detail or ""))
            for part in position.score_parts()
        )
        self.tell(*self.standing(in_full=True))

    def hide(self, what: str) -> None:
        self._set_shown(what, False)

    def show(self, what: str) -> None:
        self._set_shown(what, True)

    def _set_shown(self, what: str, is_shown: bool) -> None:
        if not (name := _FIGURES.get(plain(what))):
            raise SolrunError(say("hide.unknown"))
        self.context.storage.settings.change(look={f"show_{name}": is_shown})
        self.hidden = self.hidden - {name} if is_shown else self.hidden | {name}
        self.tell(*self.standing())

    def mark(self, _: str) -> None:
        self.session.mark_position()

    def back(self, _: str) -> None:
        self.session.return_to_mark()
        self.tell_table()

    def pause(self, _: str) -> None:
        self.session.recorder.pause()
        self.tell(say("paused"))

    def toggle_clearing(self, _: str) -> None:
        self.session.assist(clear_runs=not self.session.assistance.clear_runs)
        self.tell(say("runs.on" if self.session.assistance.clear_runs else "runs.off"))

    def save(self, name: str) -> None:
        if not name:
            raise SolrunError(say("save.needs_name"))
        path = path_in(name)
        if path.name and not path.suffix:
            path = path.with_suffix(SUFFIX)
        if path.suffix != SUFFIX and path.name and os.path.lexists(path):
            raise SolrunError(say("save.other_file", path=path, suffix=SUFFIX))
        self.session.recorder.save_as(path)
        self.tell(say("save.done", path=path))

    def open(self, name: str) -> None:
        paths = self.context.storage.saves(self.session.game).kept()
        if not name:
            self._list_saves(paths)
            return
        if plain(name).isdecimal() and paths:
            path = paths[whole_number(1, len(paths))(name) - 1]
        else:
            path = path_in(name)
            path = path if path.suffix or os.path.lexists(path) else Path(f"{path}{SUFFIX}")
        if (board := board_in(path)) is not None:
            take_in(self.session, board)
        else:
            self.session.open_save(path)

    def _list_saves(self, paths: list[Path]) -> None:
        for number, path in enumerate(paths, 1):
            try:
                opened = open_save(path, self.context.library)
            except SaveError as error:
                self.tell(f"{number}. {self.words(error.reason)}")
                continue
            about = [heading(opened.playthrough), *standing(opened.playthrough, opened.seconds)]
            self.tell(f"{number}. " + " / ".join(map(self.words, about)))
        self.tell(say("open.choose"))

    def position(self, _: str) -> None:
        self.context.console.show(json.dumps(self.session.position.to_dict()))

    def write(self, what: str) -> None:
        writers = {"": copy_board, "board": copy_board, "盤面": copy_board}
        if not (write := (writers | {"moves": copy_moves, "手順": copy_moves}).get(plain(what))):
            raise SolrunError(say("write.unknown", what=what))
        for line in write(self.session).splitlines():
            self.context.console.show(line)

    def toggle_notation(self, _: str) -> None:
        self.reads_standard = not self.reads_standard
        self.tell(say("standard.on" if self.reads_standard else "standard.off"))

    def toggle_speech(self, _: str) -> None:
        self.context.storage.settings.change(speech=not self.speech)
        self.tell(say("speech.on" if self.speech else "speech.off"))

    def autoplay(self, setting: str) -> None:
        if plain(setting) in AUTOPLAY:
            self.session.assist(autoplay=plain(setting))
        elif setting:
            raise SolrunError(say("autoplay.unknown", setting=setting))
        self.tell(say(f"autoplay.{self.session.assistance.autoplay}"))

    def finish(self, _: str) -> None:
        if not (moves := finishing_moves(self.session.position)):
            raise SolrunError(say("cannot_finish"))
        self.session.play(moves, assisted=False)

    def quit(self, _: str) -> None:
        raise Quit


class Order(NamedTuple):
    """`takes` shows in the help what may follow the word."""

    obey: Callable[[Orders, str], None]
    takes: str = ""
    other_names: tuple[str, ...] = ()


ORDERS = {
    "moves": Order(Orders.moves, "", ("m", "手")),
    "hint": Order(Orders.hint, "", ("h", "ヒント")),
    "why": Order(Orders.why, "", ("敗因",)),
    "leave": Order(Orders.leave, "", ("再生終了",)),
    "look": Order(Orders.look, "[PILE]", ("l", "table", "board", "場")),
    "undo": Order(Orders.undo, "[N]", ("u", "戻す")),
    "redo": Order(Orders.redo, "[N]", ("やり直す",)),
    "mark": Order(Orders.mark, "", ("しおり",)),
    "back": Order(Orders.back, "", ("しおりへ",)),
    "pause": Order(Orders.pause, "", ("一時停止",)),
    "finish": Order(Orders.finish, "", ("仕上げ",)),
    "autoplay": Order(Orders.autoplay, "[HOW]", ("自動",)),
    "runs": Order(Orders.toggle_clearing, "", ("完成列",)),
    "restart": Order(Orders.restart, "", ("最初から",)),
    "new": Order(Orders.new, "[N|today]", ("deal", "新規")),
    "daily": Order(records.daily, "[DATE]", ("日替わり",)),
    "calendar": Order(records.calendar, "", ("カレンダー",)),
    "game": Order(Orders.game, "[GAME]", ("games", "ゲーム")),
    "option": Order(Orders.option, "[NAME=VALUE]", ("options", "オプション")),
    "rules": Order(Orders.rules, "", ("ルール",)),
    "score": Order(Orders.score, "", ("得点",)),
    "hide": Order(Orders.hide, "clock|score", ("隠す",)),
    "show": Order(Orders.show, "clock|score", ("表示",)),
    "stats": Order(records.stats, "[all|reset]", ("成績",)),
    "history": Order(records.list_history, "[N]", ("履歴",)),
    "again": Order(records.try_again, "[N]", ("再挑戦",)),
    "replay": Order(records.replay, "[N]", ("再生",)),
    "export": Order(records.export, "FILE", ("書き出し",)),
    "save": Order(Orders.save, "FILE", ("保存",)),
    "open": Order(Orders.open, "[FILE|N]", ("開く",)),
    "position": Order(Orders.position),
    "write": Order(Orders.write, "[moves]", ("書く",)),
    "standard": Order(Orders.toggle_notation, "", ("標準表記",)),
    "speech": Order(Orders.toggle_speech, "", ("読み上げ",)),
    "help": Order(Orders.help, "", ("?", "ヘルプ")),
    "quit": Order(Orders.quit, "", ("q", "exit", "終了")),
}
_FIGURES = {"clock": "clock", "time": "clock", "時間": "clock", "score": "score", "得点": "score"}
_EXAMPLES = {
    "piles": "t3 t5",
    "count": "t3:2-t5",
    "cards": "8h 9s",
    "alone": "t3",
    "pair": "t2+t7",
    "number": "2",
}


def _examples(game: Game) -> Iterator[tuple[str, str]]:
    yield from _EXAMPLES.items()
    rules = game.rules.moves
    if any(rule.card_set for rule in rules):
        yield "set", "t1+t2+t5"
    if any(rule.kind is MoveKind.SWAP for rule in rules):
        yield "swap", "swap t1 t2"
    if any(rule.lift.pick is Pick.ANY_ONE for rule in rules):
        yield "within", "w.3-f1"


def order_named(word: str) -> Order | None:
    word = plain(word)
    return ORDERS.get(word) or next((o for o in ORDERS.values() if word in o.other_names), None)


def _pairs_in(text: str) -> list[tuple[str, str]]:
    """`turn=3`, `turn 3` or `Cards turned = 3`; several are parted by commas, or plain spaces."""
    pairs = []
    for part in filter(str.strip, re.split("[,、]", plain(text))):
        for each in part.split() if part.count("=") > 1 else [part.strip()]:
            name, _, value = each.partition("=") if "=" in each else each.rpartition(" ")
            if not name.strip() or not value.strip():
                raise SolrunError(say("option.malformed", text=each))
            pairs.append((name.strip(), value.strip()))
    return pairs


def _count(text: str) -> int:
    return whole_number(1, 1_000_000)(text) if text else 1
