"""What a command is made of."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from pydantic import BaseModel

from lit_parnet.config.flags import split_flags
from lit_parnet.config.resolve import Schema, resolve

JSON = {"--json": "Print only JSON on standard output."}


class Call(NamedTuple):
    words: list[str]  # all but the switches
    switches: set[str]

    def parse(self, schema: type[Schema]) -> tuple[Schema, list[str]]:
        """The settings that the flags give, and the words that belong to no flag."""
        flags, operands = split_flags(self.words, schema)
        return resolve(schema, flags), operands


class Command(NamedTuple):
    action: Callable[[Call], None]  # its docstring is the help
    operands: str
    schema: type[BaseModel]
    switches: Mapping[str, str] = JSON

    def run(self, words: Sequence[str]) -> None:
        self.action(Call([word for word in words if word not in self.switches], set(words) & set(self.switches)))
