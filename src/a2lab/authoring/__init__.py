"""What a scenario.py is written with. The scripted players are in `players`, and each other module is a mechanism."""

from a2lab.authoring.checks import filed
from a2lab.authoring.players.player import Player
from a2lab.authoring.players.script import Script
from a2lab.hub.tools import Refused
from a2lab.hub.world import World
from a2lab.language.values import as_number, field_of, find_value, same_value

__all__ = ["Player", "Refused", "Script", "World", "as_number", "field_of", "filed", "find_value", "same_value"]
