"""The JSON Schema of the CV document: `python -m candidates.parsing.schema` prints it."""

import json

import msgspec

from candidates.parsing.document import CV


def cv_schema() -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(CV)}
    return json.dumps(schema, indent=2, ensure_ascii=False)


if __name__ == "__main__":
    print(cv_schema())
