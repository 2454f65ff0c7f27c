"""JSON Schemas for editors, one for each kind of file, made from the forms."""

from collections.abc import Sequence
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from civilibot.rules.forms import declarations, records, settings, steps
from civilibot.rules.forms.base import PART, Form
from civilibot.rules.read.reader import keys_of
from civilibot.rules.read.words import FALLBACK, bundled_words

Schema = dict[str, Any]

_FORMS: dict[str, type[Form]] = {
    name: held
    for module in (declarations, records, settings, steps)
    for name, held in vars(module).items()
    if isinstance(held, type) and issubclass(held, Form)
}
_WORD = {PART: "word"}
_FILES: dict[str, Schema] = {
    "settings": {PART: "SettingsForm"},
    "facts": {PART: "FactsForm"},
    "values": {"type": "object", "additionalProperties": {"anyOf": [_WORD, {PART: "ValueForm"}]}},
    "rulings": {"type": "object", "additionalProperties": {PART: "RulingForm"}},
    "glossary": {PART: "GlossaryForm"},
    "procedures": {"type": "object", "additionalProperties": {PART: "ProcedureForm"}},
    "scenarios": {"type": "array", "items": {PART: "ScenarioForm"}},
    "waivers": {PART: "WaiversForm"},
    "accepted": {PART: "AcceptedForm"},
    "source": {PART: "SourceForm"},
    "words": {PART: "tool_words"},
}


def schemas(languages: Sequence[str], print_keys: Sequence[str]) -> dict[str, Schema]:
    """By kind of file. Editors offer `languages` as keys, and accept others added later."""
    return {kind: _Builder(languages, print_keys).file(root) for kind, root in _FILES.items()}


class _Plain(GenerateJsonSchema):
    """A key that may be left out still may not be left empty."""

    def nullable_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> Schema:
        return self.generate_inner(schema["schema"])

    def literal_schema(self, schema: Any) -> Schema:
        """We read `1` as a text, and an editor as a number."""
        words = schema["expected"]
        return {"enum": [*words, *(int(word) for word in words if word.isdigit())]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


class _Builder:
    def __init__(self, languages: Sequence[str], print_keys: Sequence[str]) -> None:
        self.forms = {**_FORMS, "PrintForm": settings.print_form_with(tuple(print_keys))}
        self.languages = languages
        self.parts: dict[str, Schema] = {}

    def file(self, root: Schema) -> Schema:
        draft = "http://json-schema.org/draft-07/schema#"
        return {"$schema": draft, "allOf": [self._resolved(root)], "definitions": self.parts}

    def _resolved(self, held: Any) -> Any:
        if isinstance(held, list):
            return [self._resolved(item) for item in held]
        if not isinstance(held, dict):
            return held
        rest = {key: self._resolved(value) for key, value in held.items() if key != PART}
        if PART not in held:
            return rest
        name = held[PART]
        if name not in self.parts:
            self.parts[name] = {}  # a step holds steps
            self.parts[name] = self._resolved(self._part(name))
        link = {"$ref": f"#/definitions/{name}"}
        # This draft ignores whatever stands beside a $ref.
        return {**rest, "allOf": [link]} if rest else link

    def _part(self, name: str) -> Schema:
        match name:
            case "word":
                return {"type": ["string", "number", "boolean"]}
            case "words":
                return {"anyOf": [_WORD, {"type": "array", "items": _WORD}]}
            case "text":
                return {"anyOf": [_WORD, self._worded(_closed({}))]}
            case "tie":
                return {"anyOf": [{"enum": ["random", "first"]}, {PART: "TieForm"}]}
            case "step":
                forms = dict.fromkeys(steps.STEP_FORMS.values())
                return {"anyOf": [{PART: form.__name__} for form in forms]}
            case "tool_words":
                return _closed(dict.fromkeys(bundled_words(FALLBACK), _WORD))
        form = self.forms[name]
        schema = form.model_json_schema(schema_generator=_Plain)
        del schema["title"]
        return self._worded(schema) if form.worded else schema

    def _worded(self, schema: Schema) -> Schema:
        short = sorted({key for form in _FORMS.values() for key in keys_of(form) if len(key) == 2})
        other_language = f"^(?!({'|'.join(short)})$)[a-z]{{2}}(-[A-Za-z0-9]{{2,8}})?$"
        properties = {**schema["properties"], **dict.fromkeys(self.languages, _WORD)}
        return {**schema, "properties": properties, "patternProperties": {other_language: _WORD}}


def _closed(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}
