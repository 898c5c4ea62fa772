"""Checks the folders, and runs clang-format and clang-tidy on the project or on the files named as arguments.

clang-tidy reads the build's batches, since most of a file's time goes on the headers that it shares with its
neighbours. A file that is named is read alone, which also shows that it includes what it needs.

What has passed is not checked again until it, a file of ours that it includes, its compiler flags or the
configuration changes.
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
from tempfile import TemporaryDirectory
from threading import Lock
from typing import NamedTuple

sys.dont_write_bytecode = True
import folders

ROOT = Path(__file__).resolve().parent.parent
LAYERS = [ROOT / name for name in ("app", "core", "editor", "formats", "tests")]
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "sightline-lint"
CLANG = "clang++-22"
CLANG_FORMAT = "clang-format-22"
CLANG_TIDY = "clang-tidy-22"


class Unit(NamedTuple):
    """How one source file, or one batch of them, is compiled."""

    flags: tuple[str, ...]
    prelude: str | None  # The header that the build precompiles for it.


def sources_of(compiled: Path) -> list[Path]:
    if compiled.parent.name != "Unity":
        return [compiled]
    return [Path(name) for name in re.findall(r'^#include "(.+)"', compiled.read_text(), re.MULTILINE)]


def compile_units() -> dict[Path, Unit]:
    units = {}
    for entry in json.loads((ROOT / "build" / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])[1:]
        prelude = words[words.index("-include") + 1] if "-include" in words else None
        for option in {"-include", "-o", "-c"}.intersection(words):
            del words[words.index(option) : words.index(option) + 2]
        flags = tuple(word for word in words if word not in ("-Winvalid-pch", "-Werror"))
        units[Path(entry["file"])] = Unit(flags, prelude)
    return units


def units_with(sources: set[Path], alone: bool) -> dict[Path, Unit]:
    units = {}
    for compiled, unit in compile_units().items():
        for source in sources.intersection(path.resolve() for path in sources_of(compiled)):
            units[source if alone else compiled] = unit
    if missed := sources.difference(path.resolve() for compiled in units for path in sources_of(compiled)):
        sys.exit(f"The build does not compile {min(missed)}.")
    return units


class Preludes:
    """Precompiles each prelude once more, since clang cannot read what GCC made of it."""

    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)
        self.made: dict[str, Path] = {}
        self.lock = Lock()

    def flags_for(self, unit: Unit) -> list[str]:
        if unit.prelude is None:
            return []
        with self.lock:
            if unit.prelude not in self.made:
                output = self.folder / f"{len(self.made)}.pch"
                as_header = ["-w", "-fpch-instantiate-templates", "-x", "c++-header"]
                subprocess.run([CLANG, *unit.flags, *as_header, unit.prelude, "-o", output], check=True)
                self.made[unit.prelude] = output
        return ["-include-pch", str(self.made[unit.prelude])]


@cache
def own_includes(file: Path) -> list[Path]:
    names = re.findall(r'^#include "(.+)"', file.read_text(), re.MULTILINE)
    candidates = (folder / name for name in names for folder in (file.parent, *LAYERS))
    return [path for path in candidates if path.is_file()]


@cache
def configuration() -> bytes:
    return subprocess.check_output([CLANG_TIDY, "--version"]) + (ROOT / ".clang-tidy").read_bytes()


def fingerprint(source: Path, flags: tuple[str, ...]) -> str:
    files = sources_of(source)
    for file in files:
        files.extend(header for header in own_includes(file) if header not in files)
    digest = hashlib.sha256(configuration() + " ".join(flags).replace(str(ROOT), "").encode())
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()


def is_tidy(source: Path, unit: Unit, preludes: Preludes) -> bool:
    stamp = PASSED / fingerprint(source, unit.flags)
    if stamp.exists():
        return True
    flags = [*unit.flags, *preludes.flags_for(unit)]
    options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
    if sources_of(source) != [source]:
        options.append("--checks=-bugprone-suspicious-include")
    result = subprocess.run([CLANG_TIDY, *options, source, "--", *flags], capture_output=True, text=True, check=False)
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

    # The tests mirror the other layers' folders, and are included by their whole path.
    faults = folders.faults_of([layer for layer in LAYERS if layer.name != "tests"])
    print("\n".join(faults) or "folders: in order", flush=True)

    PASSED.mkdir(parents=True, exist_ok=True)
    units = units_with({file for file in files if file.suffix == ".cpp"}, alone=bool(arguments))
    with TemporaryDirectory() as folder, ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        preludes = Preludes(folder)
        results = list(pool.map(lambda source: is_tidy(source, units[source], preludes), units))

    print(f"clang-format: {len(files)} files, {'clean' if formatted else 'NOT clean'}")
    print(f"clang-tidy: {sum(results)} of {len(units)} files and batches clean")
    return 0 if formatted and not faults and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
