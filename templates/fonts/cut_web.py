"""Cuts the pages' web fonts from STIX Two Text and STIX Two Math.

Run it with a Python that has fontTools and brotli. It writes each font as WOFF2 and, beside it, its CSS unicode-range.
"""

import subprocess
from collections.abc import Iterable
from copy import deepcopy
from itertools import groupby
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable

HERE = Path(__file__).resolve().parent
SYMBOLS = HERE.parent.parent / "render/internal/tex/symbols.go"
FAMILY = "cleave math"

# Each text face is cut in two, so that an English page carries only the first part.
PARTS = {
    "": [(0x20, 0x7E), (0xA0, 0xFF), (0x2013, 0x2014), (0x2018, 0x201E), (0x2020, 0x2026), (0x2212, 0x2212)],
    "-more": [(0x100, 0x17F), (0x218, 0x21B), (0x384, 0x3CE), (0x400, 0x45F), (0x1EA0, 0x1EF9), (0x2070, 0x208E), (0x20AC, 0x20AC)],
}
FACES = {"regular": "Regular", "italic": "Italic", "semibold": "SemiBold", "semibolditalic": "SemiBoldItalic"}


def span(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


# Browsers read the MATH table of the first font only, so whatever stretches must be here.
STRETCHY = (
    "‖∣∥⌈⌉⌊⌋⟨⟩⟦⟧⦃⦄⎰⎱√∑∏∐⋀⋁⋂⋃⨀⨁⨂⨄⨆∫∬∭∮∯∰↑↓↕⇑⇓⇕←→↔⇐⇒⇔↦↩↪↼↽⇀⇁⏜⏝⏞⏟⎴⎵ˆˇ˜"
)
COMMON = (
    span(" ", "~")
    + span("Α", "Ω")
    + span("𝐀", "𝑧")  # bold and italic
    + span("𝛼", "𝜛")  # italic Greek
    + span("𝒜", "𝒵")
    + span("𝔸", "𝕐")
    + "ℎ𝚤𝚥ℬℰℱℋℐℒℳℛℂℍℕℙℚℝℤℓ\u00a0\u2006´ˋ˙¨˘¯˚′°…⋯⋮⋱∞∇∀∃¬∅⊤⊥⟂∠△□■✓†"
    + "−±∓×÷⋅∗∘∙⋆∩∪∧∨∖⊕⊗≤≥⩽⩾≠≡≢≈∼≃≅∝≪≫≺≻⪯⪰∈∉∋⊂⊃⊆⊇⊊∤∴∵≔⟵⟶⟷⟸⟹⟺⇝"
    + STRETCHY
)
RARE_ALPHABETS = (
    span("α", "ω")
    + span("𝑨", "𝓏")  # bold italic and calligraphic
    + span("𝔄", "𝕫")  # fraktur and blackboard
    + span("𝖠", "𝗓")
    + span("𝙰", "𝚣")
    + span("𝚨", "𝛺")
    + span("𝜜", "𝝕")
    + span("𝟎", "𝟫")
    + span("𝟶", "𝟿")
    + "ℯℊℴℭℌℑℜℨ≁≄≭⋢⋣"
)

# STIX sets fractions and scripts loosely, which pushes lines of prose apart. These are nearer TeX's.
CONSTANTS = {
    "FractionNumeratorShiftUp": 410,
    "FractionDenominatorShiftDown": 345,
    "FractionNumeratorDisplayStyleShiftUp": 677,
    "FractionDenominatorDisplayStyleShiftDown": 686,
    "FractionRuleThickness": 52,
    "RadicalRuleThickness": 60,
    "RadicalVerticalGap": 70,
    "RadicalKernAfterDegree": -400,
    "StretchStackTopShiftUp": 520,
    "StretchStackGapAboveMin": 20,
    "StretchStackBottomShiftDown": 420,
    "SubscriptShiftDown": 170,
    # Browsers hang scripts from a letter's own ink, so with STIX's values y₁ sits lower than x₁.
    "SubscriptBaselineDropMin": -50,
    "SuperscriptBaselineDropMax": 430,
    "SuperscriptShiftUp": 380,
    "SuperscriptShiftUpCramped": 300,
}


def stix_folder() -> Path:
    module = "codeberg.org/go-fonts/stix"
    subprocess.run(["go", "mod", "download", module], cwd=HERE, check=True)
    folder = subprocess.check_output(["go", "list", "-m", "-f", "{{.Dir}}", module], cwd=HERE, text=True)
    return Path(folder.strip())


def rename(font: TTFont) -> None:
    """Gives the font its own name, since it is no longer STIX's as published."""
    postscript = FAMILY.replace(" ", "-")
    names = {1: FAMILY, 3: postscript, 4: FAMILY, 6: postscript}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)


def mend_stretching(font: TTFont) -> None:
    variants = font["MATH"].table.MathVariants
    constructions = dict(zip(variants.HorizGlyphCoverage.glyphs, variants.HorizGlyphConstruction))
    # Chromium refuses to build an arrow whose head has no connector on its inner side.
    for construction in constructions.values():
        for part in construction.GlyphAssembly.PartRecords if construction.GlyphAssembly else []:
            longest = max(part.StartConnectorLength, part.EndConnectorLength)
            part.StartConnectorLength = part.StartConnectorLength or longest
            part.EndConnectorLength = part.EndConnectorLength or longest
    # MathML stretches the spacing accents, but STIX has wide forms only of the combining ones.
    glyphs = font.getBestCmap()
    for spacing, combining in zip("ˆ˜ˇ", "\u0302\u0303\u030c"):
        wide = constructions.pop(glyphs[ord(combining)])
        wide.MathGlyphVariantRecord[0].VariantGlyph = glyphs[ord(spacing)]
        constructions[glyphs[ord(spacing)]] = wide
    variants.HorizGlyphCoverage.glyphs = sorted(constructions, key=font.getGlyphID)
    variants.HorizGlyphConstruction = [constructions[glyph] for glyph in variants.HorizGlyphCoverage.glyphs]


def even_radicals(font: TTFont) -> None:
    """Narrows the tall radicals to the smallest, since Chromium reserves the widest and leaves a hole after √n."""
    variants = font["MATH"].table.MathVariants
    smallest = font.getBestCmap()[ord("√")]
    sizes = variants.VertGlyphConstruction[variants.VertGlyphCoverage.glyphs.index(smallest)]
    names = [size.VariantGlyph for size in sizes.MathGlyphVariantRecord[1:]]
    names += [part.glyph for part in sizes.GlyphAssembly.PartRecords]
    outlines = font["CFF "].cff.topDictIndex[0].CharStrings
    width = font["hmtx"][smallest][0]
    for name in dict.fromkeys(names):
        old = outlines[name]
        advance, bearing = font["hmtx"][name]
        pen = T2CharStringPen(width - old.private.nominalWidthX, None)
        old.draw(TransformPen(pen, (width / advance, 0, 0, 1, 0, 0)))
        outlines[name] = pen.getCharString(old.private, old.globalSubrs)
        font["hmtx"][name] = (width, round(bearing * width / advance))


def mend_script_forms(font: TTFont) -> None:
    """Offers the script-size forms to every writing system, since Chromium never asks for "math"."""
    table = font["GSUB"].table
    scripts = {record.ScriptTag: record for record in table.ScriptList.ScriptRecord}
    for record in scripts.values():
        record.Script = deepcopy(scripts["math"].Script)
    # The style sheet asks only for the first of each glyph's two forms.
    for feature in table.FeatureList.FeatureRecord:
        for index in feature.Feature.LookupListIndex if feature.FeatureTag == "ssty" else []:
            for subtable in table.LookupList.Lookup[index].SubTable:
                for forms in getattr(subtable, "ExtSubTable", subtable).alternates.values():
                    del forms[1:]


def css_ranges(points: Iterable[int]) -> str:
    ranges = []
    for _, pairs in groupby(enumerate(sorted(points)), lambda pair: pair[1] - pair[0]):
        run = [point for _, point in pairs]
        ranges.append(f"U+{run[0]:X}" + (f"-{run[-1]:X}" if len(run) > 1 else ""))
    return ",".join(ranges)


def make_truetype(font: TTFont) -> None:
    """Chromium prints CFF outlines as Type 3 fonts, which are slow to make and which print shops dislike."""
    outlines, glyphs = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, 1.0, reverse_direction=True))
        glyphs[name] = pen.glyph()
    del font["CFF "], font["maxp"]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (font["hmtx"][name][0], getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()})
    builder.setupMaxp()
    font["gasp"] = newTable("gasp")
    font["gasp"].gaspRange = {0xFFFF: 0xA}  # smooth in both directions at every size, with no grid-fitting


def save(font: TTFont, name: str, points: Iterable[int]) -> None:
    make_truetype(font)
    font.flavor = "woff2"
    font.save(HERE / f"{name}.woff2")
    (HERE / f"{name}.ranges").write_text(css_ranges(points) + "\n", encoding="utf-8")


def cut_text(source: Path, name: str, ranges: list[tuple[int, int]]) -> None:
    font = TTFont(source, recalcTimestamp=False)
    points = [point for low, high in ranges for point in range(low, high + 1)]
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern", "liga"], hinting=False))
    subsetter.populate(unicodes=points)
    subsetter.subset(font)
    save(font, name, points)


def cut_math(source: Path, name: str, characters: set[str], drop: list[str]) -> None:
    font = TTFont(source, recalcTimestamp=False)
    for constant, value in CONSTANTS.items():
        getattr(font["MATH"].table.MathConstants, constant).Value = value
    mend_stretching(font)
    even_radicals(font)
    mend_script_forms(font)
    options = subset.Options(layout_features=["ssty"], hinting=False)
    options.name_IDs = [0, 1, 2, 3, 4, 5, 6, 13, 14]  # with the copyright and the licence
    options.drop_tables = options.drop_tables + drop
    subsetter = subset.Subsetter(options)
    points = set(map(ord, characters)) & set(font.getBestCmap())
    subsetter.populate(unicodes=points)
    subsetter.subset(font)
    rename(font)
    save(font, name, points)


def main() -> None:
    folder = stix_folder()
    for face, style in FACES.items():
        for part, ranges in PARTS.items():
            cut_text(folder / f"stix2text{face}/STIXTwoText-{style}.otf", face + part, ranges)
    source = folder / "stix2mathregular/STIXTwoMath-Regular.otf"
    named = {character for character in SYMBOLS.read_text(encoding="utf-8") if character > "~"}
    cut_math(source, "math", set(COMMON), drop=["GPOS"])
    cut_math(source, "math-rare", (named | set(RARE_ALPHABETS)) - set(COMMON), drop=["GPOS", "MATH", "GSUB"])


if __name__ == "__main__":
    main()
