"""Keeps recursion through `min(... for ...)` linear.

When a generator is left early, or in Python 3.9 when it ends, the interpreter looks
through every generator above it for an exception that is being handled. That look ends
at once if each level is handling one.
"""

import ast
from typing import Any, Callable


def shielded(*arguments: Any, **options: Any) -> object:
    function: Callable[..., object] = arguments[0]
    try:
        raise LookupError
    except LookupError as handled:
        # A chain of them would be walked in the same way.
        handled.__context__ = None
        return function(*arguments[1:], **options)


def shield(source: str, path: str, names: dict[str, Any]) -> ast.Module:
    """Shields each call that takes a generator which uses the file's own functions."""
    tree = ast.parse(source, path)
    nodes = list(ast.walk(tree))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    for node in nodes:
        if isinstance(node, ast.Assign) and "Lambda" in ast.dump(node.value):
            own |= {name.id for name in node.targets if isinstance(name, ast.Name)}

    def is_own(node: ast.AST) -> bool:
        return getattr(node, "id", getattr(node, "attr", None)) in own

    for call in nodes:
        if not (isinstance(call, ast.Call) and call.args):
            continue
        first = call.args[0]
        if isinstance(first, ast.GeneratorExp) and any(map(is_own, ast.walk(first))):
            call.args.insert(0, call.func)
            call.func = ast.copy_location(ast.Name("fewest_shielded", ast.Load()), call)
    names["fewest_shielded"] = shielded
    return tree
