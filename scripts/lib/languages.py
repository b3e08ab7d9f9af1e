"""Makes the lists of languages and every font from the catalogues. Run by scripts/languages."""

import re
import shutil
import subprocess
import sys
import tarfile
import unicodedata
from pathlib import Path

from cut_font import cut
from fontTools.ttLib import woff2

LOCALES, FONTS = Path("assets/locales"), Path("assets/fonts")
LIST, ALIASES = LOCALES / "languages.txt", LOCALES / "aliases.txt"
ALPHABETS = FONTS / "alphabets.txt"
PACKAGES = Path(sys.argv[1])

# A font is an @fontsource package, a subset or several joined by +, and a weight.
OWN_FONTS = {
    "AtkinsonHyperlegible-Regular": "atkinson-hyperlegible@5.3.1/latin-400",
    "AtkinsonHyperlegible-Bold": "atkinson-hyperlegible@5.3.1/latin-700",
    "Fraunces-SemiBold": "fraunces@5.3.0/latin-600",
}
# For a catalogue that names none.
USUAL_FONTS = [font.replace("/latin", "/latin-ext") for font in OWN_FONTS.values()]
# Enough for a shop's own names and notes in Western Europe.
OWN_CHARACTERS = {
    *map(chr, [*range(0x20, 0x7F), *range(0xC0, 0x100)]),
    *"\u2013\u2014\u2018\u2019\u201c\u201d\u2026°º·¼½¾«»¡¿£¥€Œœ",
}


def download(package: str) -> Path:
    """The folder of an @fontsource package, which is fetched only once."""
    folder = PACKAGES / package
    if not (folder / "package").exists():
        folder.mkdir(parents=True, exist_ok=True)
        command = ["npm", "pack", "--silent", f"@fontsource/{package}"]
        name = subprocess.run(
            command, cwd=folder, check=True, capture_output=True, text=True
        ).stdout
        with tarfile.open(folder / name.strip()) as archive:
            archive.extractall(folder)
    return folder / "package"


def decompressed(font: Path) -> Path:
    """A TrueType copy, kept for the next run: decompressing is most of the work."""
    copy = font.with_suffix(".ttf")
    if not copy.exists():
        woff2.decompress(font, font.with_suffix(".part"))
        font.with_suffix(".part").rename(copy)
    return copy


def fetch(font: str) -> list[Path]:
    """The font's files, one for each subset. Its licence is put beside the fonts."""
    package, file = font.split("/")
    subsets, _, weight = file.rpartition("-")
    family, folder = package.partition("@")[0], download(package)
    shutil.copy(folder / "LICENSE", FONTS / f"{family.title().replace('-', '')}-OFL.txt")
    return [
        decompressed(folder / f"files/{family}-{subset}-{weight}-normal.woff2")
        for subset in subsets.split("+")
    ]


def expand(letters: str) -> set[str]:
    """`xa-c U+0030-U+0031` is x, a, b, c, 0 and 1."""
    letters = re.sub(r"U\+([0-9A-F]{4})", lambda code: chr(int(code[1], 16)), letters)
    ranges = re.findall(r"(\S)(?:-(\S))?", letters)
    return {chr(it) for first, last in ranges for it in range(ord(first), ord(last or first) + 1)}


def header(source: str, name: str) -> str:
    """The rest of a catalogue's `### name:` line, or nothing."""
    line = re.search(rf"^### {name}: (.+)", source, re.MULTILINE)
    return line[1] if line else ""


def write_table(target: Path, rows: dict[str, str]) -> None:
    """One line for each tag that has a value."""
    lines = [f"{tag} {value}\n" for tag, value in rows.items() if value]
    target.write_text("".join(lines), encoding="utf-8")


class Language:
    def __init__(self, tag: str) -> None:
        source = (LOCALES / f"{tag}.ftl").read_text(encoding="utf-8")
        name = re.search(r"^language-name = (.+)", source, re.MULTILINE)
        if not name:
            sys.exit(f"{tag}.ftl needs a language-name.")
        # The browser paints the page's own messages, and the table cards.
        painted = re.sub(r"^(#|page-|print-).*", "", source, flags=re.MULTILINE)
        self.tag, self.name = tag, name[1]
        self.aliases = header(source, "Also for").split()
        self.fonts = header(source, "Fonts").split() or USUAL_FONTS
        # Kept whole, whether or not a message uses every letter, for a shop's own names.
        self.alphabet = expand(header(source, "Alphabet"))
        self.characters = self.alphabet | {
            it for it in painted if unicodedata.category(it)[0] not in "CZ"
        }

    def cut_fonts(self, own: set[str]) -> None:
        needed = self.characters - own
        for number, font in enumerate(self.fonts if needed else [], 1):
            target = FONTS / f"languages/{self.tag}.{number}.ttf"
            if missing := needed - cut(fetch(font), needed, target):
                lacking = " ".join(sorted(missing))
                sys.exit(
                    f"{font} lacks {lacking}. Name others in a ### Fonts: line of {self.tag}.ftl."
                )
        if name := set(self.name) - own:
            cut(fetch(self.fonts[:2][-1]), name, FONTS / f"names/{self.tag}.ttf")

    def letters_to_lend(self, own: set[str]) -> str:
        """The letters for which a shop's name borrows these fonts on another language's screen.

        Japanese lends none: its fonts hold only some kanji, so a name would be in two typefaces.
        """
        if any(it.isalpha() for it in self.characters - self.alphabet - own):
            return ""
        return "".join(sorted(it for it in self.alphabet - own if it.isprintable()))


def main() -> None:
    listed = [line.split()[0] for line in LIST.read_text(encoding="utf-8").splitlines()]
    found = sorted(path.stem for path in LOCALES.glob("*.ftl"))
    languages = [Language(tag) for tag in dict.fromkeys(listed + found) if tag in found]

    wanted = OWN_CHARACTERS.union(*(language.characters for language in languages))
    kept = [cut(fetch(font), wanted, FONTS / f"{name}.ttf") for name, font in OWN_FONTS.items()]
    own = set.intersection(*kept)
    for folder in [FONTS / "languages", FONTS / "names"]:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    for language in languages:
        language.cut_fonts(own)
    write_table(LIST, {it.tag: it.name for it in languages})
    write_table(ALIASES, {alias: it.tag for it in languages for alias in it.aliases})
    write_table(ALPHABETS, {it.tag: it.letters_to_lend(own) for it in languages})


if __name__ == "__main__":
    main()
