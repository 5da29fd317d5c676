"""A display, a real window on it, and a player who works it with real events."""

import gc
import os
import shutil
import subprocess
import sys
import time
from itertools import product

import pytest
from PIL import Image
from shipped_games import SOME_GAMES

import solrun
from solrun.art import Deck
from solrun.core import RANKS, SUITS, Playthrough, card_code, read_card, write_card
from solrun.playing import Session
from solrun.storage import Storage
from solrun.ui.gestures import Grip
from solrun.ui.launch import start_tk

_HUNG_SECONDS = 200


@pytest.fixture(scope="module", autouse=True)
def closed_windows_freed():
    """A later test's threads must not come upon them, since Tk answers only this one."""
    yield
    gc.collect()


@pytest.fixture(scope="session")
def all_games():
    """For tests that go through them in one window, which is much quicker than one each."""
    library = solrun.Library(outside_plugins=False)
    return [library.load(game_id) for game_id in SOME_GAMES]


def start_tcl_without_streams():
    """Tcl keeps the handles that it first finds. pytest closes them and Windows uses their numbers
    again, so Tcl would now and then take one of its own files for a stream, and fail to start."""
    import tkinter
    from ctypes import c_void_p, windll

    kernel = windll.kernel32
    handles = {stream: kernel.GetStdHandle(stream) for stream in (-10, -11, -12)}
    for stream in handles:
        kernel.SetStdHandle(stream, None)
    tkinter.Tcl().eval("chan names")
    for stream, handle in handles.items():
        kernel.SetStdHandle(stream, c_void_p(handle))


@pytest.fixture(scope="session")
def display():
    """An Xvfb of our own where there is one, so that nothing else can take the focus."""
    pytest.importorskip("tkinter", reason="the window needs Tk: install python3-tk")
    if sys.platform == "win32":
        start_tcl_without_streams()
    if not shutil.which("Xvfb"):
        if sys.platform not in ("win32", "darwin") and not os.environ.get("DISPLAY"):
            pytest.skip("there is no display: install xvfb")
        yield
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "3840x2160x24", "-dpi", "96", "-noreset"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        yield
        server.terminate()


class Clock:
    """Stands in for the module `time`, and moves only when it is told to."""

    now = 0.0

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def player(display, monkeypatch, request):
    """Time passes only while the player waits, so a test runs alike however busy the machine is."""
    player = Player()
    monkeypatch.setattr("solrun.playing.agenda.time", player.agenda_clock)
    monkeypatch.setattr("solrun.ui.table.cards.monotonic", player.flight_clock.monotonic)
    monkeypatch.setattr("solrun.ui.table.cards._FRAME_MS", _HUNG_SECONDS * 1000)
    monkeypatch.setattr("solrun.ui.table.table.PAUSE", 0)
    monkeypatch.setattr("solrun.ui.chrome.tip._WAIT_MS", 1)
    monkeypatch.setattr("solrun.ui.table.notice._LEAST_MS", _HUNG_SECONDS * 1000)
    # Blank cards must not get into the cache.
    monkeypatch.setattr("solrun.ui.chrome.album._LULL_MS", _HUNG_SECONDS * 1000)
    monkeypatch.setattr("os.fsync", lambda _: None)
    if sys.platform in ("win32", "darwin"):
        # There a menu that pops up is the system's own, and waits for a real mouse.
        monkeypatch.setattr("tkinter.Menu.tk_popup", lambda *_: None)
    if "printed_cards" not in request.fixturenames:
        monkeypatch.setattr(Deck, "card", lambda deck, _: Image.new("RGBA", deck.size, "white"))
    yield player
    player.leave()


@pytest.fixture
def printed_cards():
    """For a test that looks at the cards. Others get blank ones, which cost far less to draw."""


@pytest.fixture
def arranged():
    """A position of the given piles, with every other card in the first pile of `rest`."""

    def arrange(name, rest="stock", state=None, **groups):
        game = solrun.load(name)
        piles = {g.name: [[] for _ in g.piles] for g in game.rules.groups}
        left = [card_code(r, s) for r, s in product(RANKS, SUITS)] * game.rules.deck.packs
        for group, given in groups.items():
            for number, cards in enumerate(given):
                piles[group][number] = cards.split()
                for card in cards.split():
                    left.remove(read_card(card.strip("<>")))
        hidden = "<{}>" if rest == "stock" else "{}"
        piles[rest][0][:0] = [hidden.format(write_card(card)) for card in left]
        return game.position({"piles": piles, "state": state or {}})

    return arrange


class Player:
    def __init__(self):
        self.window, self.faults = None, []
        self.agenda_clock, self.flight_clock = Clock(), Clock()

    def open(self, start, deal=1, size="800x600", dense=False, language="en", **preferences):
        """`start` is a game to deal, a position, or a function that sets the session going."""
        from solrun.ui.window import Window

        storage = Storage()
        if not callable(start):
            look = {"animations": False} | preferences
            storage.settings.change(autoplay=look.pop("autoplay", "off"), look=look)
        self.session = session = Session(storage, solrun.Library())
        if callable(start):
            start(session)
        else:
            is_name = isinstance(start, str)
            session.begin(
                Playthrough.dealt(solrun.load(start), deal) if is_name else Playthrough(start)
            )
        self.root = start_tk()
        if sys.platform == "win32":
            # Pixels to a point. It belongs to the screen, and so outlasts a window.
            self.root.tk.call("tk", "scaling", (192 if dense else 96) / 72)
        if dense:
            # All that a screen of 192 dpi changes for Tk on X11.
            self.root.tk.call("font", "configure", "TkDefaultFont", "-size", 20)
        self.window = Window(self.root, session, language)
        report = self.root.report_callback_exception

        def keep_faults(kind, error, trace):
            if isinstance(error, solrun.SolrunError):
                report(kind, error, trace)
            else:
                self.faults.append(error)

        self.root.report_callback_exception = keep_faults
        self.table, self.canvas = self.window.table, self.window.table.canvas
        if size:
            self.resize(size)
        self.root.update()
        self.canvas.focus_force()
        self.root.update()
        return self.window

    def leave(self):
        if self.window:
            self.window.close()
            self.session.close()
            self.window = None
        if self.faults:
            raise self.faults[0]

    @property
    def position(self):
        return self.window.playthrough.position

    @property
    def played(self):
        return self.window.playthrough.played

    @property
    def notice(self):
        texts = [i for i in self.canvas.find_withtag("notice") if self.canvas.type(i) == "text"]
        return "".join(self.canvas.itemcget(item, "text") for item in texts)

    def wait(self, until=None):
        """Run the window until something holds, or else until the table is at rest.

        Only the first lets the session do what it has put off, such as asking the solver.
        """
        deadline = time.monotonic() + _HUNG_SECONDS
        self.root.update()
        while not (until() if until else not self.table.busy):
            assert time.monotonic() < deadline
            self.next_frame()
            if until:
                self.agenda_clock.sleep(0.05)
                self.session.agenda.run_next()
            time.sleep(0.003)
            self.root.update()

    def prefer(self, **changes):
        self.window._preferences.change(**changes)

    def next_frame(self):
        self.flight_clock.sleep(0.1)
        if self.table.cards.moving:
            self.table.cards._frame()

    def resize(self, size):
        self.root.geometry(f"{size}+0+0")
        width = int(size.partition("x")[0])
        self.wait(lambda: self.table.view.width == width)

    def pile(self, pile):
        names = [info.name for info in self.position.game.piles]
        return names.index(pile) if isinstance(pile, str) else pile

    def point(self, pile, depth=1):
        """A point at which the card so deep in a pile can be seen."""
        pile, view = self.pile(pile), self.table.view
        spots = view.spots(pile, self.position.piles[pile]) or [view.slot(pile)]
        spot = spots[-depth]
        for down, across in product((0, -0.47, 0.47), repeat=2):
            x, y = round(spot.x + across * view.card_width), round(spot.y + down * view.card_height)
            grip = self.table.grip_at(x, y)
            if (
                grip
                and grip.pile == pile
                and grip.depth <= depth <= max(1, grip.depth + grip.buried)
            ):
                return x, y
        raise AssertionError(f"card {depth} of pile {pile} cannot be reached")

    def send(self, sequence, point, **options):
        self.canvas.event_generate(sequence, x=point[0], y=point[1], **options)

    def click(self, pile, depth=1, shift=False):
        point = self.point(pile, depth)
        self.send("<ButtonPress-1>", point, state=int(shift))
        self.send("<ButtonRelease-1>", point, state=int(shift))

    def right_click(self, pile, depth=1):
        self.send("<<ContextMenu>>", self.point(pile, depth))

    def drag(self, pile, depth, to, release=True):
        """Carry cards until the deepest is centred on a pile's top card, or on a point."""
        x, y = self.point(pile, depth)
        if not isinstance(to, tuple):
            to = self.table.spot_of(Grip(self.pile(to)))
        spot = self.table.spot_of(Grip(self.pile(pile), depth))
        end = round(x + to[0] - spot.x), round(y + to[1] - spot.y)
        self.send("<ButtonPress-1>", (x, y))
        self.send("<B1-Motion>", (x + 40, y + 40))
        self.send("<B1-Motion>", end)
        if release:
            self.send("<ButtonRelease-1>", end)

    def keys(self, *keys):
        for key in keys:
            self.canvas.event_generate(f"<{key}>")

    def parts_of(self, widget, kind):
        for child in widget.winfo_children():
            yield from [child] if child.winfo_class() == kind else self.parts_of(child, kind)

    def words_in(self, widget):
        return [str(label.cget("text")) for label in self.parts_of(widget, "TLabel")]

    def button(self, words):
        button = next(b for b in self.parts_of(self.root, "TButton") if b.cget("text") == words)
        for sequence in "<Enter>", "<ButtonPress-1>", "<ButtonRelease-1>", "<Leave>":
            if button.winfo_exists():
                button.event_generate(sequence, x=5, y=5)

    @property
    def question(self):
        menu = self.window.input.question
        last = menu.index("end")
        return [] if last is None else [menu.entrycget(n, "label").strip() for n in range(last + 1)]

    def answer(self, words):
        self.window.input.question.invoke(self.question.index(words))
        self.canvas.focus_force()
        self.root.update()

    def assert_canvas_shows_position(self):
        """Judged from the canvas's own items: their places, pictures and order."""
        self.wait()
        view, canvas, wanted = self.table.view, self.canvas, []
        for pile in view.order:
            cards = self.position.piles[pile]
            for spot, card in dict(zip(view.spots(pile, cards), cards, strict=True)).items():
                picture = self.table.pictures.card(card, spot.angle)
                wanted += [([spot.x, spot.y], str(picture))] if view.shows(spot) else []
        items = [
            (canvas.coords(i), canvas.itemcget(i, "image")) for i in canvas.find_withtag("card")
        ]
        assert [item for item in items if item[1]] == wanted
        assert len(items) == sum(map(len, self.position.piles))
