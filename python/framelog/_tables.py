"""Results that iterate lazily, and convert to Arrow, pandas and `datasets`."""

from __future__ import annotations

import json
from abc import abstractmethod
from collections.abc import Iterable, Iterator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    import datasets
    import pandas
    import pyarrow

    from ._types import Row

ROWS_DRAWN = 10


class Table(Iterable["Row"]):
    @abstractmethod
    def to_arrow(self) -> pyarrow.Table:
        """Needs `framelog[arrow]`."""

    def to_pandas(self) -> pandas.DataFrame:
        """Needs `framelog[pandas]`."""
        import pandas
        import pyarrow

        # By default, one missing ID would turn a column of them into floats.
        nullable = {pyarrow.int64(): pandas.Int64Dtype()}
        frame: pandas.DataFrame = self.to_arrow().to_pandas(types_mapper=nullable.get)
        return frame

    def to_dataset(self) -> datasets.Dataset:
        """Needs `framelog[datasets]`."""
        import datasets

        return datasets.Dataset(self.to_arrow())


class Answers(Table[dict[str, "Any"]]):
    """A query's answers, sorted. One without variables has an empty answer if it holds."""

    def __init__(self, columns: list[str], rows: list[list[Any]]) -> None:
        self.columns = columns
        self._rows = rows

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, index: int) -> dict[str, Any]:
        return dict(zip(self.columns, self._rows[index], strict=True))

    def __repr__(self) -> str:
        return f"<{len(self):,} answers for {', '.join(self.columns) or 'no variable'}>"

    def _repr_html_(self) -> str:
        from ._drawing import grid, remainder

        shown = self._rows[:ROWS_DRAWN]
        return grid(self.columns, shown) + remainder(len(self) - ROWS_DRAWN)

    def to_arrow(self) -> pyarrow.Table:
        import pyarrow

        places = enumerate(self.columns)
        return pyarrow.table({name: [r[at] for r in self._rows] for at, name in places})


def objects(jsonl: bytes) -> list[dict[str, Any]]:
    # One call shares the keys among the lines, and is much the faster.
    found: list[dict[str, Any]] = json.loads(
        b"[%b]" % jsonl.rstrip().replace(b"\n", b",")
    )
    return found


def arrow_table(chunks: Iterable[bytes], schema: pyarrow.Schema) -> pyarrow.Table:
    """JSONL as a table whose types do not depend on which rows it has."""
    import pyarrow
    import pyarrow.json

    tables = [
        pyarrow.json.read_json(
            pyarrow.BufferReader(chunk),
            # No line may straddle two blocks.
            pyarrow.json.ReadOptions(block_size=len(chunk), use_threads=False),
            pyarrow.json.ParseOptions(explicit_schema=schema),
        )
        for chunk in chunks
        if chunk
    ]
    return pyarrow.concat_tables(tables or [schema.empty_table()])
