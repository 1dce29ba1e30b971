"""The town file's JSON Schema, which gives editors completion. It follows from the models."""

import json

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from townsfolk.towns.schema import Town


class _AsTyped(GenerateJsonSchema):
    """An editor reads `007` as a number, `yes` as text and an empty value as null. We take them all."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def int_schema(self, schema: core_schema.IntSchema) -> JsonSchemaValue:
        return super().int_schema(schema) | {"type": ["integer", "string"]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"enum": [True, False, "yes", "no", "Yes", "No"]}

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.get_union_of_schemas([self.generate_inner(schema["schema"]), {"type": "null"}])

    def model_fields_schema(self, schema: core_schema.ModelFieldsSchema) -> JsonSchemaValue:
        return super().model_fields_schema(schema) | {"additionalProperties": False}

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def json_schema() -> str:
    schema = {"$schema": _AsTyped.schema_dialect, **Town.model_json_schema(schema_generator=_AsTyped)}
    return json.dumps(schema, indent=1, ensure_ascii=False) + "\n"
