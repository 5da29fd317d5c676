"""The messages of the deal, the stock and the steps."""

from solrun.core import Catalogue

say = Catalogue("solrun.dsl.lowering", "dealing.toml")
