"""Usage: validate.py SCHEMA FILE...   Prints what the schema rejects in these YAML files."""

import json
import sys
from pathlib import Path

import jsonschema
import yaml


def main(schema_path: str, *paths: str) -> int:
    schema = json.loads(Path(schema_path).read_bytes())
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    status = 0
    for path in paths:
        for document in yaml.safe_load_all(Path(path).read_bytes()):
            # As in an editor, every key is text.
            for error in validator.iter_errors(json.loads(json.dumps(document))):
                print(f"{path}: {error.json_path}: {error.message}")
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
