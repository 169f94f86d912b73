"""The cost of reading a table file, against bare `tomllib`, at a usual size and at ten times that."""

import math
import time
import timeit
import tomllib
from collections.abc import Callable

from engine.files.documents import document_text, parse_document
from engine.table import Table


def table_of(pieces: int, islands: int) -> Table:
    corners = [
        (40 * math.cos(step * math.tau / 16), 30 * math.sin(step * math.tau / 16)) for step in range(16)
    ]
    outline = [(round(500 + x, 1), round(500 + y, 1)) for x, y in corners]
    return Table.model_validate(
        {
            "dictionary": "DICT_4X4_1000",
            "mat": {"width_mm": 1524, "height_mm": 1067},
            "terrain": [{"name": f"Island {number}", "outline_mm": outline} for number in range(islands)],
            "piece": [
                {
                    "name": f"Ship {number}",
                    "side": "red",
                    "base": {"shape": "ellipse", "length_mm": 100, "width_mm": 50},
                    "markers": [{"id": 2 * number + end, "size_mm": 18} for end in (0, 1)],
                }
                for number in range(pieces)
            ],
        }
    )


def best_ms(work: Callable[[], object]) -> float:
    return 1000 * min(timeit.repeat(work, timer=time.process_time, number=1, repeat=9))


def costs_ms(table: Table) -> tuple[float, float, float]:
    text, saved = document_text(table), table.model_dump(mode="json")
    return (
        best_ms(lambda: tomllib.loads(text)),
        best_ms(lambda: parse_document(text.encode(), Table, "table.toml")),
        best_ms(lambda: Table.model_validate(saved)),
    )


def main() -> None:
    usual, tenfold = costs_ms(table_of(24, 12)), costs_ms(table_of(240, 120))
    print(f"{'':20}{'usual':>10}{'of tomllib':>12}{'tenfold':>11}{'growth':>8}")
    for name, small, large in zip(
        ("bare tomllib", "read a file", "reload saved data"), usual, tenfold, strict=True
    ):
        print(f"{name:20}{small:7.1f} ms{small / usual[0]:11.2f}×{large:8.1f} ms{large / small:7.1f}×")


if __name__ == "__main__":
    main()
