"""What is kept for the player: saves, statistics and settings. docs/saves.md has the formats."""

from typing import TYPE_CHECKING

from solrun.core import late_names

from .clock import clock_face
from .deals import chance_deal, daily_candidates, day_of, deal_of_the_day
from .disk import try_lock, write_new, write_whole
from .names import folder_of, is_mine, name_of, own_file
from .recorder import PutAway, Recorder
from .save_files import Opened, fault_in, is_safe_to_seek, open_save, read_text
from .save_format import SUFFIX, SaveError
from .setting_values import AUTOPLAY, Settings
from .settings import SettingsFile
from .stakes import has_stake
from .storage import Storage

if TYPE_CHECKING:
    from .drafts import DraftFile, Unsaved, checksum
    from .my_games import add_game, file_name, is_device, remove_game
    from .portable import plays_alike, portable_text, twin_of
    from .records import Bests, Records, records_of
    from .results import Result

__all__ = [
    "AUTOPLAY",
    "SUFFIX",
    "Bests",
    "DraftFile",
    "Opened",
    "PutAway",
    "Recorder",
    "Records",
    "Result",
    "SaveError",
    "Settings",
    "SettingsFile",
    "Storage",
    "Unsaved",
    "add_game",
    "chance_deal",
    "checksum",
    "clock_face",
    "daily_candidates",
    "day_of",
    "deal_of_the_day",
    "fault_in",
    "file_name",
    "folder_of",
    "has_stake",
    "is_device",
    "is_mine",
    "is_safe_to_seek",
    "name_of",
    "open_save",
    "own_file",
    "plays_alike",
    "portable_text",
    "read_text",
    "records_of",
    "remove_game",
    "try_lock",
    "twin_of",
    "write_new",
    "write_whole",
]

# A game starts without these.
_HOMES = {
    ".drafts": ["DraftFile", "Unsaved", "checksum"],
    ".my_games": ["add_game", "file_name", "is_device", "remove_game"],
    ".portable": ["plays_alike", "portable_text", "twin_of"],
    ".records": ["Bests", "Records", "records_of"],
    ".results": ["Result"],
}
__getattr__ = late_names(__name__, _HOMES)
