"""Label a corpus on a Ray cluster: python examples/ray_label.py texts/ events/

The input is JSONL or Parquet with a column of English text. The output is Parquet with
the same rows, in any order, and a further column `events`. Every node must reach both.
"""

import argparse

import pyarrow
import ray

import framelog


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input", help="a file or a folder")
    parser.add_argument("output", help="a new folder")
    parser.add_argument("--input-format", choices=["jsonl", "parquet"], default="jsonl")
    parser.add_argument("--column", default="text")
    parser.add_argument("--rows", type=int, default=4096, help="for each task")
    parser.add_argument("--rules", default="default")
    parser.add_argument("--framenet", default="1.7")
    parser.add_argument("--address", default="auto", help="the cluster's")
    arguments = parser.parse_args()

    labeller = framelog.Labeller(
        arguments.rules, framenet=arguments.framenet, column=arguments.column
    )

    # A function, and not a class, makes tasks, which Ray runs again if their node is lost.
    def label(batch: pyarrow.Table) -> pyarrow.Table:
        # Ray gives a task one core.
        framelog.set_threads(1)
        return labeller(batch)

    ray.init(address=arguments.address)
    read = {"jsonl": ray.data.read_json, "parquet": ray.data.read_parquet}
    texts = read[arguments.input_format](arguments.input)
    # Ray sizes blocks by their bytes, and one such block would take many minutes to label.
    blocks = texts.repartition(target_num_rows_per_block=arguments.rows)
    events = blocks.map_batches(label, batch_format="pyarrow", batch_size=None)
    events.write_parquet(arguments.output, mode=ray.data.SaveMode.ERROR)


if __name__ == "__main__":
    main()
