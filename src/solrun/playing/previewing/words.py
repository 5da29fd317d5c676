"""What `--watch` and `--trace` say."""

from solrun.core import Catalogue

say = Catalogue("solrun.playing.previewing")
