"""`solrun lsp` as a real process, driven over its standard streams by pygls's client."""

import asyncio
import subprocess
import sys
from contextlib import asynccontextmanager

from lsprotocol import types
from pygls.lsp.client import LanguageClient
from solrun.dsl.syntax.grammar import STARTS, acceptable, keywords

from solrun.writing.glossary import glossary

GAME = 'game "Mine" extends napoleon\ncell 2 called 港\nremember tries\n'


class Editor(LanguageClient):
    """One open file at a time. A `¦` in its text is the cursor."""

    def __init__(self, folder):
        super().__init__("test", "1")
        self.folder, self.reports, self.edition = folder, asyncio.Queue(), 0
        self.status = None

        @self.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def published(params):
            self.reports.put_nowait(list(params.diagnostics))

    async def server_exit(self, server):
        self.status = server.returncode

    async def open(self, name, text):
        self.file = types.TextDocumentIdentifier((self.folder / name).as_uri())
        item = types.TextDocumentItem(self.file.uri, name.partition(".")[2], 0, text)
        self.text_document_did_open(types.DidOpenTextDocumentParams(item))
        return await self.reports.get()

    async def type(self, text):
        before = text.partition("¦")[0].split("\n")
        self.cursor = types.Position(len(before) - 1, len(before[-1].encode("utf-16-le")) // 2)
        self.edition += 1
        file = types.VersionedTextDocumentIdentifier(self.edition, self.file.uri)
        change = types.TextDocumentContentChangeWholeDocument(text.replace("¦", ""))
        self.text_document_did_change(types.DidChangeTextDocumentParams(file, [change]))
        return await self.reports.get()

    async def offers(self, text):
        await self.type(text)
        params = types.CompletionParams(self.file, self.cursor)
        return {item.label for item in await self.text_document_completion_async(params)}

    async def tells(self, text):
        await self.type(text)
        hover = await self.text_document_hover_async(types.HoverParams(self.file, self.cursor))
        return hover and hover.contents.value

    async def leads_to(self, text):
        await self.type(text)
        params = types.DefinitionParams(self.file, self.cursor)
        found = await self.text_document_definition_async(params)
        return [(each.uri.rpartition("/")[2], *span(each)) for each in found]

    async def edits(self, text):
        await self.type(text)
        params = types.DocumentFormattingParams(self.file, types.FormattingOptions(2, True))
        return [(span(e), e.new_text) for e in await self.text_document_formatting_async(params)]


def span(item):
    start, end = item.range.start, item.range.end
    return start.line, start.character, end.line, end.character


@asynccontextmanager
async def editing(folder, *options, encodings=None):
    editor = Editor(folder)
    await editor.start_io(sys.executable, "-m", "solrun", "lsp", "--stdio", *options)
    general = types.GeneralClientCapabilities(position_encodings=encodings)
    try:
        async with asyncio.timeout(120):
            params = types.InitializeParams(types.ClientCapabilities(general=general))
            await editor.initialize_async(params)
            editor.initialized(types.InitializedParams())
            yield editor
    finally:
        await editor.shutdown_async(None)
        editor.exit(None)
        await editor.stop()
    assert editor.status == 0


async def diagnostics(editor):
    assert await editor.open("私の game.sol", GAME) == []
    [fault] = await editor.type(GAME + "tableau\r\n    biuld down by suit\r\n")
    assert (span(fault), fault.severity) == ((4, 4, 4, 9), types.DiagnosticSeverity.Error)
    assert "`build`" in fault.message
    # The card is two UTF-16 units, and each wide letter one.
    [fault] = await editor.type('game "🂡港" extends nappoleon')
    assert span(fault) == (0, 19, 0, 28)
    (editor.folder / "base.sol").write_text('game "Base" extends golf\nwin when stok is empty\n')
    [fault] = await editor.type('# mine\ngame "Mine" extends base')
    assert span(fault) == (1, 0, 1, 24)
    assert fault.message.startswith("base.sol:2:10: ")
    (editor.folder / "base.sol").write_text('game "Base" extends golf\n')
    editor.text_document_did_save(types.DidSaveTextDocumentParams(editor.file))
    assert await editor.reports.get() == []
    assert await editor.type("") != []
    editor.text_document_did_close(types.DidCloseTextDocumentParams(editor.file))
    assert await editor.reports.get() == []


async def completion(editor):
    offers = editor.offers
    assert await offers(GAME + "tableau\n  build down by ¦") == {
        *("suit", "color", "alternating", "any", "rank")
    }
    assert {"build", "deal"} <= await offers(GAME + "tableau\n  bu¦\n")
    assert "build" not in await offers(GAME + "ta¦")
    assert {"港", "tries", "waste", "K", "not"} <= await offers(GAME + "win when ¦")
    assert {"港", "waste"} <= await offers(GAME + "oops\nmove top of ¦\n  when card is A")
    assert await offers('game "Mine"\n  title ¦') == {"en", "ja"}
    assert {"golf", "base"} <= await offers('game "🂡" extends ¦')
    for nowhere in "# deal ¦", 'game "Mi¦', "win win ¦", "cell called ¦":
        assert await offers(nowhere) == set()


async def hover(editor):
    assert "Which card goes on which" in await editor.tells(GAME + "tableau\n  bu¦ild dwon")
    assert "neighbours" in await editor.tells(GAME + "tableau\n  build up by suit wrap¦ping")
    assert "alternating" in await editor.tells(GAME + "tab¦leau\n  build up by alternating color")
    assert "one card" in await editor.tells(GAME + "win when ¦港 is empty")
    assert await editor.tells(GAME + "# bu¦ild") is None


PARENT = """game "Parent" extends napoleon
option turn: 1 or 3
option gaps: any_card or kings
define card is court: card is higher than 10
define burn
    remove top of stock
remember phase: early or late
"""
CHILD = 'game "Child" extends parent\n'


async def declared_names(editor):
    (editor.folder / "parent.sol").write_text(PARENT, "utf-8")
    leads_to, offers = editor.leads_to, editor.offers
    rule = CHILD + "move top of waste to tableau\n  "
    assert await leads_to(rule + "when card is co¦urt") == [("parent.sol", 3, 15, 3, 20)]
    assert await leads_to(rule + "when gaps is ki¦ngs") == [("parent.sol", 2, 7, 2, 11)]
    assert await leads_to(CHILD + "stock\n  turn (tu¦rn) to waste") == [("parent.sol", 1, 7, 1, 11)]
    assert await leads_to(CHILD + "stock\n  tu¦rn (turn) to waste") == []
    assert await leads_to(GAME + "oops\nwin when ¦港 is empty") == [("mine.sol", 1, 14, 1, 15)]
    assert await leads_to('game "Child" extends par¦ent') == [("parent.sol", 0, 0, 0, 0)]
    assert await editor.tells(rule + "do bu¦rn") == "define burn\n    remove top of stock"
    assert "streak" in await editor.tells(CHILD + "score 1, ris¦ing by 1")
    assert {"court", "turn", "phase"} <= await offers(rule + "when ¦")
    assert {"any_card", "kings"} <= await offers(CHILD + "if gaps is ¦")
    assert {"early", "late"} <= await offers(rule + "set phase to ¦")
    assert "burn" in await offers(rule + "do ¦")
    assert await offers(CHILD + "option pace: slow or fast\n  label ¦") == {
        "en",
        "ja",
        "slow",
        "fast",
    }
    assert await offers(CHILD + "option ¦") == set()


async def formatting(editor):
    assert await editor.edits(GAME) == []
    assert await editor.edits("GAME   oops") == []
    tidy = 'game "A" extends golf\r\n# 🂡\r\n'
    assert await editor.edits('GAME  "A" extends golf\r\n# 🂡') == [((0, 0, 1, 4), tidy)]


async def examples(editor):
    text = 'example "it"\n  tableau: 5♣\n  stock: <2♣>\n  allow deal, t1-t2\n'
    [fault] = await editor.open("golf.soltest", text)
    assert span(fault) == (3, 14, 3, 19)
    assert {"won", "stock", "score"} <= await editor.offers(text + "  expect ¦")


def test_a_sitting_in_an_editor(tmp_path):
    async def sitting():
        async with editing(tmp_path) as editor:
            await diagnostics(editor)
            await editor.open("mine.sol", "")
            for part in completion, hover, declared_names, formatting, examples:
                await part(editor)

    asyncio.run(sitting())


def test_japanese_in_an_editor_that_counts_bytes(tmp_path):
    async def sitting():
        async with editing(tmp_path, "--lang", "ja", encodings=["utf-8"]) as editor:
            [fault] = await editor.open("mine.sol", 'game "港" extends nappoleon')
            assert span(fault) == (0, 19, 0, 28)
            assert not fault.message.isascii()
            assert "重ね方" in await editor.tells(GAME + "tableau\n  bu¦ild")
            assert "場札" in await editor.tells(GAME + "tab¦leau")
            await editor.type('game "港" # a\n\n  deal 4')
            params = types.SemanticTokensParams(editor.file)
            data = list((await editor.text_document_semantic_tokens_full_async(params)).data)
            places = [tuple(data[at : at + 3]) for at in range(0, len(data), 5)]
            assert places == [(0, 0, 4), (0, 5, 5), (0, 6, 3), (2, 2, 4), (0, 5, 1)]

    asyncio.run(sitting())


def test_every_statement_has_help():
    missing = [
        (start, word)
        for start in STARTS
        for kinds in [acceptable([], start, frozenset())]
        for word, kind in keywords().items()
        if kind in kinds and word.isalpha()
        if not {f"{start.removesuffix('_line')}.{word}", f"word.{word}"} & set(glossary.entries())
    ]
    assert missing == []


def test_without_pygls_the_way_to_install_it_is_given():
    code = "import sys, solrun.cli; sys.modules['pygls'] = None; sys.exit(solrun.cli.main(['lsp']))"
    done = subprocess.run([sys.executable, "-c", code], input="", capture_output=True, text=True)
    assert done.returncode == 1
    assert f"{sys.executable} -m pip install pygls" in done.stderr
    assert "Traceback" not in done.stderr
