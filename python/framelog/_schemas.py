"""The Arrow types of the JSONL's fields."""

import pyarrow as pa

TEXT, NUMBER, TRUTH = pa.string(), pa.int64(), pa.bool_()

_SPAN = {"start": NUMBER, "end": NUMBER}
_TARGET = pa.list_(pa.list_(NUMBER))
_ELEMENTS = pa.list_(pa.struct({"name": TEXT, **_SPAN}))
_ARGUMENTS = pa.list_(pa.struct({"role": TEXT, **_SPAN, "head": NUMBER}))

ANNOTATION = pa.schema(
    {
        "id": TEXT,
        "source": TEXT,
        "document": TEXT,
        "sentence": NUMBER,
        "annotation": NUMBER,
        "text": TEXT,
        "frame": TEXT,
        "lu": TEXT,
        "target": _TARGET,
        "elements": _ELEMENTS,
        "other_ranks": pa.list_(pa.struct({"name": TEXT, **_SPAN, "rank": NUMBER})),
        "null_instantiations": pa.list_(
            pa.struct({"name": TEXT, "type": TEXT, "rank": NUMBER})
        ),
        "status": TEXT,
        "origin": pa.struct(
            {
                "id": TEXT,
                "annotation": NUMBER,
                "frame": TEXT,
                "rule": TEXT,
                "real_target": TRUTH,
                "mapped": pa.list_(TEXT),
            }
        ),
    }
)

EVENT = pa.schema(
    {
        "doc": NUMBER,
        "sent": NUMBER,
        "tokens": pa.list_(TEXT),
        "verb": NUMBER,
        "lemma": TEXT,
        "class": TEXT,
        "args": _ARGUMENTS,
        "others": _ARGUMENTS,
        "offset": NUMBER,
        "text": TEXT,
        "frame": TEXT,
        "lu": TEXT,
        "target": _TARGET,
        "elements": _ELEMENTS,
        "status": TEXT,
    }
)

PATTERN = pa.schema(
    {
        "frame": TEXT,
        "lu": TEXT,
        "pattern": pa.list_(pa.list_(TEXT)),
        "name": TEXT,
        "attested": NUMBER,
        "example": pa.struct({"id": TEXT, "lu": TEXT}),
    }
)
