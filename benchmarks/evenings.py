"""Tallies evenings that somebody played through `--keyboard --demo` and judged line by line.

A log has one JSON object a line: `say`, `means`, `reply`, `sort` (single, context, answer or talk) and `verdict`
(right, asked, missed or wrong). "Asked" is a needless question, and "wrong" a wrong move or answer with no question.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

VERDICTS = ("right", "asked", "missed", "wrong")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", nargs="+", type=Path)
    records = [
        json.loads(line) for log in parser.parse_args().logs for line in log.read_text("utf-8").splitlines() if line
    ]
    judged = [record for record in records if "verdict" in record]
    for sort in (*sorted({record["sort"] for record in judged}), "all"):
        counts = Counter(record["verdict"] for record in judged if sort in (record["sort"], "all"))
        shares = (f"{counts[verdict]} {verdict} ({counts[verdict] / counts.total():.1%})" for verdict in VERDICTS)
        print(f"{sort}: {counts.total()} lines; {', '.join(shares)}")


if __name__ == "__main__":
    main()
