"""Runs clang-format and clang-tidy on the project, or on the files named as arguments.

A file that passed clang-tidy is not checked again until it, a header of ours that it includes, its
compiler flags or the configuration changes.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LAYERS = [ROOT / name for name in ("app", "core", "editor", "formats", "tests")]
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "sightline-lint"
CLANG_FORMAT = "clang-format-22"
CLANG_TIDY = "clang-tidy-22"


def compile_flags() -> dict[Path, list[str]]:
    """The flags of each source file, without GCC's precompiled header, which clang cannot read."""
    flags = {}
    for entry in json.loads((ROOT / "build" / "compile_commands.json").read_text()):
        command = re.sub(r" (-include|-o|-c) (\"[^\"]*\"|\S+)| -Winvalid-pch| -Werror", "", entry["command"])
        flags[Path(entry["file"]).resolve()] = shlex.split(command)[1:]
    return flags


@cache
def own_includes(file: Path) -> list[Path]:
    names = re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE)
    candidates = (folder / name for name in names for folder in (file.parent, *LAYERS))
    return [path for path in candidates if path.is_file()]


@cache
def configuration() -> bytes:
    return subprocess.check_output([CLANG_TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()


def fingerprint(source: Path, flags: list[str]) -> str:
    files = [source]
    for file in files:
        files.extend(header for header in own_includes(file) if header not in files)
    digest = hashlib.sha256(configuration() + " ".join(flags).replace(str(ROOT), "").encode())
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()


def is_tidy(source: Path, flags: list[str]) -> bool:
    stamp = PASSED / fingerprint(source, flags)
    if stamp.exists():
        return True
    result = subprocess.run(
        [CLANG_TIDY, "--quiet", str(source), "--", *flags], capture_output=True, text=True, check=False
    )
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(arguments: list[str]) -> int:
    files = [Path(name).resolve() for name in arguments] or sorted(
        file for layer in LAYERS for pattern in ("*.h", "*.cpp") for file in layer.rglob(pattern)
    )
    formatted = subprocess.run([CLANG_FORMAT, "--dry-run", "--Werror", *files], check=False).returncode == 0

    PASSED.mkdir(parents=True, exist_ok=True)
    flags = compile_flags()
    sources = [file for file in files if file.suffix == ".cpp"]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda source: is_tidy(source, flags[source]), sources))

    print(f"clang-format: {len(files)} files, {'clean' if formatted else 'NOT clean'}")
    print(f"clang-tidy: {sum(results)} of {len(sources)} files clean")
    return 0 if formatted and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
