"""Follows the manual's page on installing, outside the checkout, with the last commit."""

import os
import re
import shutil
import subprocess
import tarfile
import venv
from pathlib import Path

import pytest

pytestmark = pytest.mark.installs

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "install.md").read_text(encoding="utf-8")
BLOCKS = dict(re.findall(r"## ([^\n]*)\n\n```sh\n(.*?)```", PAGE, re.DOTALL))


def follow(heading, folder, prefix, *, with_rust=True):
    """Runs a block in `folder`, with `prefix` as the place to install in."""
    path = [str(prefix / "bin"), *(os.get_exec_path() if with_rust else [])]
    environment = {
        # One folder for all builds, which then share their dependencies.
        "CARGO_TARGET_DIR": str(ROOT / "target" / "installs"),
        **os.environ,
        "PATH": os.pathsep.join(path),
        "PYTHONPATH": "",
        "REPOSITORY": ROOT.as_uri(),
        "CARGO_INSTALL_ROOT": str(prefix),
    }
    line = [shutil.which("bash"), "-ec", BLOCKS[heading]]
    subprocess.run(line, cwd=folder, env=environment, check=True)


def new_environment(folder):
    venv.create(folder / "prefix", with_pip=True)
    return folder / "prefix"


def main_job(prefix, folder):
    follow("Checking an install", folder, prefix, with_rust=False)
    return {path.name: path.read_bytes() for path in (folder / "out").iterdir()}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    follow("Building the packages", folder, new_environment(folder))
    return folder


@pytest.fixture(scope="module")
def wheel(built, tmp_path_factory):
    prefix = new_environment(tmp_path_factory.mktemp("wheel"))
    follow("A wheel", built, prefix, with_rust=False)
    return prefix


@pytest.fixture
def expected(wheel, tmp_path_factory):
    return main_job(wheel, tmp_path_factory.mktemp("expected"))


def test_the_wheel_needs_no_rust(wheel, expected):
    assert b'"id":"ft1:Residence"' in expected["train.jsonl"]
    assert list(wheel.glob("lib/*/site-packages/framelog/py.typed"))


def test_the_source_package(built, expected, tmp_path):
    # The shared build folder could hide a missing file.
    listing = [
        "git",
        "ls-files",
        "rules",
        "demo",
        "src",
        "crates/*/src/*",
        "*/build.rs",
    ]
    needed = subprocess.check_output(listing, cwd=built / "framelog", text=True)
    with tarfile.open(next(built.glob("dist/*.tar.gz"))) as package:
        held = {name.partition("/")[2] for name in package.getnames()}
    assert set(needed.splitlines()) - held == set()
    prefix = new_environment(tmp_path)
    follow("The source package", built, prefix)
    assert main_job(prefix, tmp_path) == expected


def test_pip_from_the_repository(expected, tmp_path):
    prefix = new_environment(tmp_path)
    follow("pip", tmp_path, prefix)
    assert main_job(prefix, tmp_path) == expected


def test_cargo_installs_one_binary(expected, tmp_path):
    follow("Cargo", tmp_path, tmp_path / "prefix")
    assert os.listdir(tmp_path / "prefix" / "bin") == ["framelog"]
    assert main_job(tmp_path / "prefix", tmp_path) == expected
