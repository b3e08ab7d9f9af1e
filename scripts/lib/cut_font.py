"""Cuts a font down to the characters that the game paints with it."""

from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.merge import Merger
from fontTools.misc.arrayTools import unionRect
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import RecordingPen, replayRecording
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

# Vertical writing, fractions, and forms for a language that the shaper is never told of.
UNUSED = {"vert", "vrt2", "vkrn", "vpal", "valt", "frac", "numr", "dnom", "locl"}

Contour = list[tuple[str, tuple]]


def contours(font: TTFont, glyph: str) -> list[Contour]:
    """A glyph's contours, the widest first."""
    pen = RecordingPen()
    font.getGlyphSet()[glyph].draw(pen)
    found: list[Contour] = [[]]
    for step in pen.value:
        found[-1].append(step)
        if step[0] == "closePath":
            found.append([])
    return sorted(found[:-1], key=lambda contour: bounds(contour)[0] - bounds(contour)[2])


def bounds(contour: Contour) -> tuple[float, float, float, float]:
    pen = BoundsPen(None)
    replayRecording(contour, pen)
    return pen.bounds


def unslash_zero(font: TTFont) -> None:
    """A slashed zero looks like a struck-out O. It gets the O's hole in place of its two."""
    outline, *holes = contours(font, "zero")
    if len(holes) < 2:
        return
    _, hole = contours(font, "O")
    left, bottom, right, top = unionRect(*map(bounds, holes))
    from_left, from_bottom, from_right, from_top = bounds(hole)
    across, up = (
        (right - left) / (from_right - from_left),
        (top - bottom) / (from_top - from_bottom),
    )
    fit = (across, 0, 0, up, left - across * from_left, bottom - up * from_bottom)
    pen = TTGlyphPen(None)
    replayRecording(outline, pen)
    replayRecording(hole, TransformPen(pen, fit))
    font["glyf"]["zero"] = pen.glyph()


def keep_only(font: TTFont, characters: set[str]) -> None:
    options = subset.Options(hinting=False, name_IDs=["*"])
    options.drop_tables += ["BASE", "STAT", "vhea", "vmtx"]
    # Other scripts need the features that join letters and place marks. Latin needs only kerning.
    options.layout_features = (
        ["kern"] if "a" in characters else sorted({*options.layout_features} - UNUSED)
    )
    cutter = subset.Subsetter(options)
    cutter.populate(text="".join(characters))
    cutter.subset(font)
    if "0" in characters:
        unslash_zero(font)


def merge(fonts: list[TTFont]) -> TTFont:
    files = [BytesIO() for _ in fonts]
    for font, file in zip(fonts, files, strict=True):
        # The merger warns of a table of variation sequences (format 14), even an empty one.
        font["cmap"].tables = [table for table in font["cmap"].tables if table.format != 14]
        font.save(file)
    merged = Merger().merge(files)
    # The merger stamps the time, which would change the file on every run.
    merged.recalcTimestamp = False
    merged["head"].created = merged["head"].modified = fonts[0]["head"].modified
    return merged


def cut(sources: list[Path], characters: set[str], target: Path) -> set[str]:
    """Writes one font, with each character from the first source that has it.

    Returns the characters that were found. With none, it writes nothing.
    """
    kept: set[str] = set()
    parts: list[TTFont] = []
    for source in sources:
        font = TTFont(source, recalcTimestamp=False)
        if found := (characters - kept) & set(map(chr, font.getBestCmap())):
            keep_only(font, found)
            parts.append(font)
            kept |= found
    if parts:
        (merge(parts) if len(parts) > 1 else parts[0]).save(target)
    return kept
