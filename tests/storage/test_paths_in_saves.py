"""Which of the paths that a save may name are followed."""

from pathlib import PureWindowsPath

import pytest

from solrun.storage.save_files import is_safe_to_seek


@pytest.mark.parametrize(
    ("file", "save", "is_followed"),
    [
        (r"D:\games\quay.sol", r"C:\Downloads\sent.solrun", True),
        (r"\\server\games\quay.sol", r"C:\Downloads\sent.solrun", False),
        ("//server/games/quay.sol", r"C:\Downloads\sent.solrun", False),
        (r"\\?\UNC\server\games\quay.sol", r"C:\Downloads\sent.solrun", False),
        (r"\\server\games\quay.sol", r"\\other\games\sent.solrun", False),
        (r"\\server\games\quay.sol", r"\\server\games\saves\sent.solrun", True),
        (r"\\server\games\quay.sol", r"C:\solrun\saves\quay\1.solrun", True),
    ],
)
def test_a_sent_save_cannot_lead_to_another_server(file, save, is_followed):
    assert is_safe_to_seek(*map(PureWindowsPath, (file, save, r"C:\solrun"))) == is_followed
