"""The one reading of A2A parts and replies, as plain JSON of protocol 1.0 or 0.3. It does no input or output."""

from a2lab.wire.parts import Aside, Said, camel, is_clients, parts_of
from a2lab.wire.reply import Reply

__all__ = ["Aside", "Reply", "Said", "camel", "is_clients", "parts_of"]
