"""How large a config or a sweep file may be."""

from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from lit_parnet.errors import UserError

MOST_BYTES = 1_000_000
MOST_LEVELS = 32
MOST_VALUES = 200_000


def too_deep(origin: object) -> UserError:
    return UserError(f"{origin} is nested more than {MOST_LEVELS} levels deep, which is the limit.")


def check_document(root: Node, origin: object) -> None:
    """With aliases written out, since a few lines of them can stand for billions of values."""
    pending, values, characters = [(root, 0)], 1, 0
    while pending:
        node, level = pending.pop()
        if level > MOST_LEVELS:
            raise too_deep(origin)
        if isinstance(node, ScalarNode):
            characters += len(node.value)
        else:
            children = [part for pair in node.value for part in pair] if isinstance(node, MappingNode) else node.value
            pending += [(child, level + 1) for child in children]
            values += len(children)
        if values > MOST_VALUES or characters > MOST_BYTES:
            raise UserError(
                f"{origin}, with any aliases written out, is past the limit of {MOST_VALUES:,} values "
                f"or {MOST_BYTES:,} characters."
            )
