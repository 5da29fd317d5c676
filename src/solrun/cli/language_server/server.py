"""The Language Server Protocol, spoken with pygls."""

from __future__ import annotations

import sys
from contextlib import redirect_stdout
from importlib.metadata import version
from pathlib import Path
from typing import BinaryIO, cast

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from solrun.core import SolrunError
from solrun.dsl import Diagnostic
from solrun.writing import Document, suggestions

from ...library import Library
from ..console import say

# Room for the largest game, even if the editor escapes every character of it.
_LARGEST_MESSAGE = 8_000_000
_SEVERITIES = {"error": types.DiagnosticSeverity.Error, "warning": types.DiagnosticSeverity.Warning}
_KINDS = {
    "name": types.CompletionItemKind.Variable,
    "keyword": types.CompletionItemKind.Keyword,
    "value": types.CompletionItemKind.Constant,
}
# The protocol's nearest name for each kind of highlight.
_TOKENS = {
    "comment": "comment",
    "text": "string",
    "number": "number",
    "card": "enumMember",
    "name": "type",
    "statement": "keyword",
    "keyword": "function",
}


def serve(library: Library, language: str) -> None:
    """Until the editor says to exit, or closes the pipe."""
    server = LanguageServer(
        "solrun", version("solrun"), text_document_sync_kind=types.TextDocumentSyncKind.Full
    )
    editing = _Editing(server, library, language)

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: types.DidOpenTextDocumentParams) -> None:
        editing.report(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def changed(params: types.DidChangeTextDocumentParams) -> None:
        editing.report(params.text_document.uri)

    @server.feature(types.TEXT_DOCUMENT_DID_SAVE)
    def saved(params: types.DidSaveTextDocumentParams) -> None:
        # Other open files may extend this one, or hold its examples.
        for uri in list(server.workspace.text_documents):
            editing.report(server.workspace.get_text_document(uri).uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: types.DidCloseTextDocumentParams) -> None:
        cleared = types.PublishDiagnosticsParams(params.text_document.uri, [])
        server.text_document_publish_diagnostics(cleared)

    @server.feature(types.TEXT_DOCUMENT_COMPLETION)
    def completion(params: types.CompletionParams) -> list[types.CompletionItem]:
        return editing.complete(params.text_document.uri, params.position)

    @server.feature(types.TEXT_DOCUMENT_HOVER)
    def hover(params: types.HoverParams) -> types.Hover | None:
        return editing.hover(params.text_document.uri, params.position)

    @server.feature(types.TEXT_DOCUMENT_DEFINITION)
    def definition(params: types.DefinitionParams) -> list[types.Location]:
        return editing.origins(params.text_document.uri, params.position)

    @server.feature(types.TEXT_DOCUMENT_FORMATTING)
    def formatting(params: types.DocumentFormattingParams) -> list[types.TextEdit]:
        return editing.format(params.text_document.uri)

    legend = types.SemanticTokensLegend(list(_TOKENS.values()), [])

    @server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, legend)
    def highlighting(params: types.SemanticTokensParams) -> types.SemanticTokens:
        return editing.highlight(params.text_document.uri)

    # Whatever a plugin prints would break the protocol.
    output = sys.stdout.buffer
    with redirect_stdout(sys.stderr):
        server.start_io(cast(BinaryIO, _BoundedInput(sys.stdin.buffer)), output)


class _BoundedInput:
    """The two reads that pygls makes. It would hold a header or a message of any size."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream

    def readline(self) -> bytes:
        return self._within_limit(self._stream.readline(_LARGEST_MESSAGE + 1))

    def read(self, size: int) -> bytes:
        return self._within_limit(self._stream.read(min(size, _LARGEST_MESSAGE + 1)))

    def _within_limit(self, data: bytes) -> bytes:
        if len(data) > _LARGEST_MESSAGE:
            raise SolrunError(say("language_server.too_large", most=f"{_LARGEST_MESSAGE:,}"))
        return data


class _Editing:
    """A document's answers in the protocol's terms, and in the editor's units of text."""

    def __init__(self, server: LanguageServer, library: Library, language: str) -> None:
        self._server, self._library, self._language = server, library, language

    def report(self, uri: str) -> None:
        document = self._document(uri)
        found = [self._diagnostic(document, each) for each in document.diagnostics()]
        edition = self._server.workspace.get_text_document(uri).version
        params = types.PublishDiagnosticsParams(uri=uri, diagnostics=found, version=edition)
        self._server.text_document_publish_diagnostics(params)

    def complete(self, uri: str, position: types.Position) -> list[types.CompletionItem]:
        document = self._document(uri)
        return [
            types.CompletionItem(
                each.word,
                kind=_KINDS[each.kind],
                documentation=each.help.render(self._language) if each.help else None,
                sort_text=f"{list(_KINDS).index(each.kind)}{each.word}",
            )
            for each in suggestions(document, *self._row_and_column(document, position))
        ]

    def hover(self, uri: str, position: types.Position) -> types.Hover | None:
        document = self._document(uri)
        row, column = self._row_and_column(document, position)
        if not (found := document.explanation(row, column)):
            return None
        spot, paragraphs = found
        # Plain text, since a game's own words may look like markup.
        text = "\n".join(each.render(self._language) for each in paragraphs)
        content = types.MarkupContent(types.MarkupKind.PlainText, text)
        return types.Hover(content, self._range(document, row, spot.start, spot.end))

    def origins(self, uri: str, position: types.Position) -> list[types.Location]:
        document = self._document(uri)
        return [
            types.Location(
                uri if Path(file) == document.path else Path(file).resolve().as_uri(),
                self._span(text, line - 1, column - 1, column - 1 + length),
            )
            for file, line, column, length, text in document.origins(
                *self._row_and_column(document, position)
            )
        ]

    def format(self, uri: str) -> list[types.TextEdit]:
        document = self._document(uri)
        text, lines = document.tidied(), document.lines
        if text is None or text == "\n".join(lines):
            return []
        if "\r\n" in self._server.workspace.get_text_document(uri).source:
            text = text.replace("\n", "\r\n")
        end = self._range(document, len(lines) - 1, 0, len(lines[-1])).end
        return [types.TextEdit(types.Range(types.Position(0, 0), end), text)]

    def highlight(self, uri: str) -> types.SemanticTokens:
        """Each token's place is given from that of the one before."""
        document, data, last = self._document(uri), [], types.Position(0, 0)
        for kind, row, start, end in document.highlights():
            span = self._range(document, row, start, end)
            column = span.start.character
            step = column - (last.character if row == last.line else 0)
            length = span.end.character - column
            data += [row - last.line, step, length, list(_TOKENS).index(kind), 0]
            last = span.start
        return types.SemanticTokens(data)

    def _document(self, uri: str) -> Document:
        held = self._server.workspace.get_text_document(uri)
        unsaved = "untitled.soltest" if held.language_id == "soltest" else "untitled.sol"
        path = uri.startswith("file:") and to_fs_path(uri)
        return Document(Path(path or unsaved), held.source, self._library)

    def _diagnostic(self, document: Document, found: Diagnostic) -> types.Diagnostic:
        place = found.place
        message = "\n".join(t.render(self._language) for t in (found.cause, found.repair) if t)
        row, start = min(place.line, len(document.lines)) - 1, place.column - 1
        end = start + place.length
        if Path(place.file) != document.path:
            message = f"{Path(place.file).name}:{place.line}:{place.column}: {message}"
            row, start, end = document.heading_row(), 0, sys.maxsize
        where = self._range(document, row, start, end)
        return types.Diagnostic(where, message, _SEVERITIES[found.severity], source="solrun")

    def _range(self, document: Document, row: int, start: int, end: int) -> types.Range:
        return self._span(document.lines[row], row, start, end)

    def _span(self, line: str, row: int, start: int, end: int) -> types.Range:
        units = self._server.workspace.position_codec.client_num_units
        return types.Range(*(types.Position(row, units(line[:at])) for at in (start, end)))

    def _row_and_column(self, document: Document, position: types.Position) -> tuple[int, int]:
        row = min(position.line, len(document.lines) - 1)
        left, units = position.character, self._server.workspace.position_codec.client_num_units
        for column, letter in enumerate(document.lines[row]):
            if (left := left - units(letter)) < 0:
                return row, column
        return row, len(document.lines[row])
