"""Writing and sharing a game in the window, by keys and clicks."""

import errno
import shutil
from tkinter import filedialog

import pytest

import solrun
from solrun.core import Playthrough

QUAY = """game "Quay"

foundation 4

tableau 6
    deal 4
    build down by suit

stock
    turn 1 to waste
"""
KEYSYMS = {" ": "space", "\n": "Return", "\t": "Tab", '"': "quotedbl", "\b": "BackSpace"}


class Author:
    def __init__(self, player):
        self.player, self.window = player, player.window

    @property
    def pane(self):
        return self.window.editor.pane

    @property
    def text(self):
        return self.pane.box.text

    @property
    def notes(self):
        return " ".join(self.pane.panels.notes.text.get("1.0", "end").split())

    def press(self, *keys):
        for key in keys:
            self.text.focus_force()
            self.player.root.update()
            self.text.event_generate(f"<{key}>")
        self.player.root.update()

    def type(self, words, at=None):
        if at:
            self.text.mark_set("insert", at)
        self.press(*(f"Key-{KEYSYMS.get(letter, letter)}" for letter in words))

    def pause(self):
        self.window.session.agenda.later("writing", 0, self.pane.bench.settle)
        self.player.wait(lambda: not self.pane.bench.is_typing)
        self.player.root.update()

    def marked(self, tag):
        ends = self.text.tag_ranges(tag)
        return [self.text.get(*span) for span in zip(ends[::2], ends[1::2], strict=True)]

    def click_note(self, page, words):
        page.text.see(place := page.text.search(words, "1.0"))
        self.player.root.update()
        x, y, *_ = page.text.bbox(place)
        page.text.event_generate("<ButtonPress-1>", x=x + 2, y=y + 2)


@pytest.fixture(autouse=True)
def endless_lull(monkeypatch):
    """So that nothing is checked half typed on a busy machine. `Author.pause` ends it."""
    monkeypatch.setattr("solrun.writing.workbench.LULL", 1000)


@pytest.fixture
def quay(home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "quay.sol").write_text(QUAY, "utf-8")
    return home / "games" / "quay.sol"


@pytest.fixture
def author(player, quay):
    player.open("quay", size="1100x700")
    player.keys("F4")
    player.root.update()
    return Author(player)


def test_from_a_shipped_game_to_a_friends_empty_home(player, home, tmp_path, monkeypatch):
    window = player.open("klondike-three", deal=3, size="1100x700")
    cards = player.position.to_dict()["piles"]
    window.commands.run("own_version")
    window.dialogs.current.entry.delete(0, "end")
    window.dialogs.current.entry.insert(0, "港の 夜")
    player.button("Start writing")
    author = Author(player)
    assert player.position.to_dict()["piles"] == cards

    # D and H would deal and hint, and 2 would redeal, if the table heard them.
    author.type("\ncell 2 called hold", at="end-1c")
    author.pause()
    assert player.played == [] and player.position.to_dict()["piles"]["hold"] == [[], []]
    player.assert_canvas_shows_position()
    assert (home / "games" / "港の-夜.sol").read_text("utf-8").endswith("cell 2 called hold")

    monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **_: str(tmp_path / "sent"))
    player.button("Export…")
    fingerprint = player.session.game.rules.fingerprint
    player.leave()
    shutil.rmtree(home)

    window = player.open(lambda session: session.open(tmp_path / "sent.sol"), language="ja")
    assert "港の 夜" in window.own_games.offer.label.cget("text")
    player.keys("d")
    played, attempt = player.played, player.session.recorder.id
    player.session.note_aid("hint")
    player.button("マイゲームに追加")
    assert window.own_games.offer is None and player.played == played != []
    assert (player.session.recorder.id, player.session.recorder.aids) == (attempt, {"hint"})
    assert solrun.load("港の夜").rules.fingerprint == fingerprint
    window.open(tmp_path / "sent.sol")
    assert window.own_games.offer is None


def test_a_fault_is_marked_explained_and_kept_out_of_the_file(author, player, quay):
    author.text.insert("1.10", "🂡港")
    author.type("\nmvoe runs", at="7.end")
    author.pause()
    assert author.marked("error") == ["mvoe"] and author.marked("text") == ['"Quay🂡港"']
    assert "Line 8" in author.notes and "move" in author.notes
    assert quay.read_text("utf-8") == QUAY
    author.text.mark_set("insert", "1.0")
    author.click_note(author.pane.panels.notes, "Line 8")
    assert author.pane.box.cursor == (7, 4)

    player.button("Close")
    assert "unfinished changes" in author.window.own_games.offer.label.cget("text")
    player.button("Go on writing")
    author.type("\b\b\bove", at="8.8")
    author.pause()
    assert author.marked("error") == []
    assert "    move runs\n" in quay.read_text("utf-8")
    assert player.session.game.rules.about.title.en == "Quay🂡港"


def test_words_are_completed_and_enter_keeps_the_indentation(author):
    author.type("\nsp", at="7.end")
    assert [each.word for each in author.pane.completion.offered] == ["space"]
    assert "empty pile" in author.notes
    author.type("\t\t")
    assert "takes" in [each.word for each in author.pane.completion.offered]
    author.type("t\t K\n\nce\n")
    assert author.text.get("8.0", "11.end") == "    space takes K\n\nce\n"
    author.press("Control-z", "Control-z")
    assert author.text.get("8.0", "10.end") == "    space takes K\n\n"
    author.text.tag_add("sel", "6.0", "8.0")
    author.press("Shift-Tab")
    assert author.text.get("6.0", "8.4") == "deal 4\nbuild down by suit\n    "


@pytest.mark.parametrize("step", ["\t", "  ", "\u3000"])
def test_new_lines_are_indented_as_the_file_is(author, step):
    author.pane.box.replace(QUAY.replace("    ", step))
    author.type("\nmove runs", at="5.end")
    author.pause()
    assert author.text.get("6.0", "6.end") == f"{step}move runs" and author.marked("error") == []
    author.press("Shift-Tab")
    assert author.text.get("6.0", "6.end") == "move runs"
    author.type("\t\t\b", at="6.0")
    assert author.text.get("6.0", "6.end") == f"{step}move runs"


def test_a_version_begun_from_a_board_keeps_the_options(player):
    window = player.open(solrun.load("freecell", {"cells": 2}).deal(1))
    window.commands.run("own_version")
    player.button("Start writing")
    assert player.session.game.id == "my-freecell"
    assert player.position.to_dict()["piles"]["cell"] == [[], []]


def test_a_trial_says_why_it_does_not_run(author, player):
    author.type("x", at="end-1c")
    author.press("F5")
    panels = author.pane.panels
    assert panels.tryout is None and "Mend the errors" in player.notice
    author.type("\b")
    author.press("F5", "F5")
    assert "was stopped" in panels.trial.text.get("1.0", "end")


def test_the_keys_that_the_menus_show_run_their_commands_and_leave_the_text(author):
    for key, title in ("Control-k", "Daily deals"), ("Control-i", "Records"):
        author.text.mark_set("insert", "3.2")
        author.press(key)
        assert author.pane.box.content == QUAY
        assert author.window.dialogs.current.title() == title


def test_a_click_beyond_a_line_puts_the_cursor_at_its_end(author):
    _, y, *_ = author.text.bbox("3.0")
    for event in "<ButtonPress-1>", "<ButtonRelease-1>":
        author.text.event_generate(event, x=author.text.winfo_width() - 20, y=y + 3)
    assert author.pane.box.cursor == (2, len("foundation 4"))


def test_the_rules_in_words_follow_the_text(author, player):
    author.pane.panels.turn_to("rules")
    player.root.update()
    assert "alternat" not in author.pane.panels.rules.text.get("1.0", "end")
    author.type("\b\b\b\balternating color", at="7.end")
    author.pause()
    assert "alternat" in author.pane.panels.rules.text.get("1.0", "end")


def test_a_trial_runs_while_play_goes_on(author, player, monkeypatch):
    monkeypatch.setattr("solrun.writing.tryout.DEALS", 2)
    author.pane.box.replace(
        'game "Quay"\nranks A 2 3\nfoundation 4\ntableau 12\n    deal 1\n'
        "move top of tableau to tableau\n    when size of target > 5\n"
    )
    author.press("F5")
    panels = author.pane.panels
    assert panels.tryout.is_running
    player.wait(lambda: not panels.tryout.is_running)
    told = " ".join(panels.trial.text.get("1.0", "end").split())
    assert "won 2 of 2 deals" in told and "Line 6: move top of tableau to tableau" in told
    assert "Very easy" in told
    player.session.deal(9)
    author.click_note(panels.trial, "Play deal 1")
    assert player.session.playthrough.deal == 1


def test_another_game_closes_the_editor_and_the_last_key_is_kept(author, player, quay):
    author.type("\ncell 1", at="end-1c")
    player.session.begin(Playthrough.dealt(solrun.load("golf"), 1))
    assert author.pane is None and player.session.game.id == "golf"
    assert quay.read_text("utf-8").endswith("cell 1")


def test_a_faulty_game_of_mine_opens_in_the_editor(player, quay):
    quay.write_text(QUAY + "cell x", "utf-8")
    player.open("golf").open(quay)
    author = Author(player)
    assert author.marked("error") == ["x"]
    author.type("\b1", at="end-1c")
    author.pause()
    assert player.session.game.id == "quay" and author.pane


def test_text_that_cannot_be_kept_is_not_closed_unasked(author, player, home):
    (home / "drafts" / "quay.txt").mkdir()
    author.type("x", at="end-1c")
    author.window.close()
    assert author.pane.status.cget("text") == "Not saved"
    assert "stays open" in author.window.alerts.words


def test_a_removed_game_is_set_aside(author, player, quay, home):
    author.window.commands.run("remove_game")
    player.button("Remove")
    [kept] = (home / "set-aside").iterdir()
    assert kept.read_text("utf-8") == QUAY and not quay.exists()
    assert author.pane is None and player.session.game.id != "quay"


@pytest.mark.parametrize("typed", ["", "cell x"])
def test_a_file_that_goes_while_it_is_edited_is_written_again(author, quay, typed):
    author.type(typed, at="end-1c")
    shutil.rmtree(quay.parent)
    author.window.commands.run("close_editor")
    assert quay.read_text("utf-8") == QUAY and "written again" in author.window.alerts.words
    author.window.commands.run("edit_game")
    assert author.pane.box.content == QUAY + typed


def test_what_another_program_saved_is_what_is_exported(author, quay, tmp_path, monkeypatch):
    monkeypatch.setattr(filedialog, "asksaveasfilename", lambda **_: str(tmp_path / "sent.sol"))
    quay.write_text(QUAY + "cell 2\n", "utf-8")
    author.player.button("Export…")
    assert author.pane.box.content == QUAY + "cell 2\n"
    assert (tmp_path / "sent.sol").read_text("utf-8") == QUAY + "cell 2\n"


def test_sound_text_that_cannot_be_saved_is_not_said_to_have_errors(author, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr("solrun.writing.workbench.write_whole", refuse)
    author.type("cell 1", at="end-1c")
    for command in "try_game", "export":
        author.window.commands.run(command)
        assert "can't be written" in author.window.alerts.words and not author.player.notice


def test_each_text_that_would_be_lost_has_its_warning(author, home):
    (draft := home / "drafts" / "quay.txt").mkdir()
    author.type("x", at="end-1c")
    author.window.commands.run("close_editor")
    draft.rmdir()
    author.type("\bcell 1")
    author.pause()
    draft.mkdir()
    author.type("x")
    author.window.commands.run("close_editor")
    assert author.pane
    author.window.commands.run("close_editor")
    assert author.pane is None


def test_a_board_that_the_new_rules_cannot_hold_gives_way_to_a_deal(author, player):
    player.session.visit(Playthrough(player.position))
    author.pane.box.replace(QUAY.replace("tableau 6", "tableau 5"))
    author.pane.settle()
    assert [*map(len, player.position.to_dict()["piles"]["tableau"])] == [4] * 5
    assert "does not fit" in player.notice


def test_trouble_with_the_disk_is_explained_and_leaves_the_cursor_in_sight(author, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    author.pane.panels.turn_to("rules")
    author.type("\n" * 40, at="end-1c")
    monkeypatch.setattr("os.fsync", refuse)
    author.type("cell 1")
    author.pause()
    assert author.window.alerts.words and author.text.dlineinfo("insert")
    assert author.pane.panels.open_at == "notes" and "only in this window" in author.notes
    monkeypatch.setattr("os.fsync", lambda _: None)
