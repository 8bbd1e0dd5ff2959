"""Prints the licences of the fonts, and of each library that goes into the program for a Rust target."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

NAMES = ("licen", "copying", "copyright", "notice", "unlicense", "ofl", "ufl", "hack-regular", "emoji-icon-font")


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def licence_texts(folder: Path) -> list[str]:
    files = [*folder.glob("*"), *folder.glob("fonts/*.txt"), *folder.glob("LICENSES/*")]
    wanted = (file for file in files if file.name.lower().startswith(NAMES) or file.parent.name == "LICENSES")
    return [file.read_text(encoding="utf-8", errors="replace").strip() for file in sorted(wanted) if file.is_file()]


def main(target: str) -> None:
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {" ".join(line.split()[:2]) for line in tree.splitlines()[1:]}
    packages = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]
    lines = ["nochance holds these libraries. The texts of their licences follow.", ""]
    holders: dict[str, list[str]] = defaultdict(list)
    holders[Path("assets/DejaVu-LICENSE.txt").read_text(encoding="utf-8")].append("the DejaVu fonts")
    for package in packages:
        name = f"{package['name']} v{package['version']}"
        if name in linked:
            authors = "".join(f"; {author}" for author in package["authors"])
            lines.append(f"{name}: {package['license']}{authors}")
            for text in licence_texts(Path(package["manifest_path"]).parent):
                holders[text].append(name)
    for text, names in holders.items():
        lines += ["", "=" * 80, "For " + ", ".join(names), "=" * 80, "", text]
    sys.stdout.buffer.write("\n".join(lines).encode() + b"\n")


if __name__ == "__main__":
    main(sys.argv[1])
