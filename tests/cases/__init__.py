import csv
import json
from pathlib import Path

HERE = Path(__file__).parent
POLYGONS = {case["name"]: case for case in json.loads((HERE / "polygons.json").read_text("utf-8"))}


def rows(name):
    return list(csv.reader((HERE / name).read_text("utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))[1:]
