"""Messages for the places where Python cannot format them: scripts, and a chart's expressions."""

import json
from collections.abc import Iterable
from typing import Any

from fluent.syntax import ast

from .catalogue import current_catalogue
from .cldr import current_locale, separators

#: A run of texts, of `[variable]`, and of `[variable, {key: pattern}, default key]`.
Pattern = list[Any]


def portable(ids: Iterable[str]) -> dict[str, Any]:
    """Some messages as `templates/shared/messages.js` takes them."""
    messages = {id: _pattern(current_catalogue().syntax(id)) for id in sorted(ids)}
    return {"locale": current_catalogue().locale, "separators": separators(), "messages": messages}


def say_expr(id: str, /, **values: str) -> str:
    """A message as a Vega expression, from an expression for each value. `n` is a count."""
    return _expression(_pattern(current_catalogue().syntax(id)), values)


def _pattern(node: Any) -> Pattern:
    match node:
        case ast.Pattern():
            return [piece for element in node.elements for piece in _pattern(element)]
        case ast.Placeable():
            return _pattern(node.expression)
        case ast.TextElement():
            return [node.value]
        case ast.StringLiteral():
            return [node.parse()["value"]]
        case ast.VariableReference():
            return [[node.id.name]]
        case ast.MessageReference():
            return _pattern(current_catalogue().syntax(node.id.name))
        case ast.SelectExpression(selector=ast.VariableReference() as selector):
            variants = {_key(variant): _pattern(variant.value) for variant in node.variants}
            default = next(_key(variant) for variant in node.variants if variant.default)
            return [[selector.id.name, variants, default]]
    raise ValueError(f"Pages and charts cannot format a message with a {type(node).__name__}.")


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value


def _expression(pattern: Pattern, values: dict[str, str]) -> str:
    terms = ["''"]
    for piece in pattern:
        if isinstance(piece, str):
            terms.append(json.dumps(piece))
        elif len(piece) == 1:
            terms.append(
                f"format({values['n']}, ',')" if piece == ["n"] else f"({values[piece[0]]})"
            )
        else:
            name, variants, default = piece
            branches = [
                f"{_matches(name, values[name], key)} ? {_expression(variant, values)} : "
                for key, variant in variants.items()
                if key != default
            ]
            terms.append(f"({''.join(branches)}{_expression(variants[default], values)})")
    return f"({' + '.join(terms)})"


def _matches(name: str, value: str, key: str) -> str:
    if key.isdigit() or name != "n":
        return f"({value}) == {key if key.isdigit() else json.dumps(key)}"
    # Vega knows no plurals. From 100 on, a count's last two digits decide its form.
    form = current_locale().plural_form
    counts = [count for count in range(200) if form(count) == key]
    return f"indexof({counts}, ({value}) < 100 ? ({value}) : 100 + ({value}) % 100) >= 0"
