"""The ways in which a secret can slip into what the players see."""

from io import BytesIO

import pytest
from PIL import Image, ImageSequence, PngImagePlugin

from support.reading import assert_problem, region

LAND = "terrain: {hills: }\n"


@pytest.mark.parametrize("owner", ["region:", "terrain:\n hills:", "places:\n ford:"])
@pytest.mark.parametrize("opening", ["|", ">-", '"Calm.'])
@pytest.mark.parametrize(
    "slip",
    [
        "notes: x",
        "Notes:x",
        "known: false",
        "encounters:",
        "night encounters: x",
        "note: x",
    ],
)
def test_a_key_indented_into_public_text_is_refused(owner, opening, slip):
    ending = '"' if opening[0] == '"' else ""
    yaml = f"{owner}\n  about: {opening}\n    A quiet dale.\n    {slip}{ending}\n"
    assert_problem(yaml, f"{owner.count(':') + 3}:5", "is indented too far")


def test_so_is_one_that_has_joined_a_name():
    assert_problem("region:\n  name: Dale\n    notes:x", "3:5", "is indented too far")


@pytest.mark.parametrize(("slip", "column"), [("- notes: x", 7), ("lair: {hex: 0202}", 12)])
def test_so_is_one_after_a_dash_or_inside_braces(slip, column):
    assert_problem(f"region:\n  about: |\n    Calm.\n    {slip}", f"4:{column}", "is indented too far")


@pytest.mark.parametrize("opening", ["|", ">"])
@pytest.mark.parametrize(
    "line",
    [
        "# The mayor did it",
        "# notes: x",
        "#todo",
        "# 3 of them lie",
        "Calm. # it is not",
        "Calm. #it is not",
        "Calm. ## it is not",
        "Calm.  # 3 of them lie",
    ],
)
def test_a_yaml_comment_inside_public_text_is_refused(opening, line):
    yaml = f"region:\n  about: {opening}\n    A dale.\n    {line}\n"
    assert_problem(yaml, f"4:{line.index('#') + 5}", "starts no comment")


def test_a_heading_is_a_heading_in_a_page_and_in_the_gms_notes():
    vale = region("region:\n  notes: |\n    # Plot\n    x", {"pages/players/a.md": "# Town\n\nx"})
    assert vale.pages[0].title == "Town"
    assert ">Plot</h" in vale.notes.html()


@pytest.mark.parametrize(
    "line",
    [
        "Speed: slow.",
        "**Notes:** bring rope.",
        "## Hazards: a guide",
        "## Inns ##",
        "Note: bring rope.",
        "\\# is the sign of the toll",
        "#1 in the dale",
        "%%\n    notes: x\n    %%",
        "Room # 3",
        "If <half find the secret door",
        "|a||b||c|",
    ],
)
def test_prose_is_not_taken_for_a_slip(line):
    assert "Calm." in str(
        region(f"region:\n  about: |\n    Calm.\n    {line}\n  notes: |\n    speed: 30").about
    )


@pytest.mark.parametrize(
    "comment",
    [
        "<!-- secret -->",
        "<!— secret —>",
        "%% secret\n\nsecret %%",
        "{>> secret <<}",
        "{# secret #}",
        "{/* secret */}",
        "{% comment %}secret{% endcomment %}",
        "[//]: # (secret (secret)\nsecret)",
        "[comment]: <> secret",
        "[//]:\u00a0#\u00a0(secret)",
        '[//]: # "secret"',
    ],
)
def test_each_kind_of_comment_is_dropped(comment):
    [page] = region(LAND, {"pages/players/a.md": f"Before.\n{comment}\nAfter."}).pages
    assert str(page.body) == "Before. After."


@pytest.mark.parametrize(
    ("page", "place", "words"),
    [
        ("Ask [[plot|the mayor]].", "1:7", "is a GM's page"),
        ("Ask [[plot|the [old] mayor]].", "1:7", "is a GM's page"),
        ("![[plot]]", "1:4", "is a GM's page"),
        ("| a |\n|-|\n| [[plot#Act 1|it]] |", "3:5", "is a GM's page"),
        ("Ask [[unwritten|the mayor]].", "1:7", "there is no page"),
        ("![[portrait.png]]", "1:4", "there is no file"),
        ("<!-- one <!-- two --> secret -->", "1:1", "another comment starts inside"),
        ("Hi\n> [!secret]- Psst\n> x", "2:3", "hides nothing here"),
        ("---\nstatus: secret\n# Town", "1:1", "front matter is never closed"),
        ("Hi <span hidden>x</span>", "1:4", "hides nothing here"),
        ('<div style="display: none">x</div>', "1:1", "hides nothing here"),
        ("<details>x</details>", "1:1", "hides nothing here"),
        ('<a href="../plot.md">x</a>', "1:1", "hides nothing here"),
        ("He is ||a vampire||.", "1:7", "hides nothing here"),
    ],
)
def test_what_an_editor_would_hide_is_refused(page, place, words):
    files = {"pages/plot.md": "x", "pages/players/a.md": page}
    assert_problem(LAND, f"pages/players/a.md:{place}", words, files)


def test_an_id_cannot_hold_a_comment():
    assert_problem("terrain: {hills %%cursed%%: }", "1:11", "cannot hold a comment")


def published(image, form, **options):
    image.save(saved := BytesIO(), form, **options)
    [data] = region(
        "region: {about: '![](a.pic)'}", {"a.pic": saved.getvalue() + b"SECRET"}
    ).about.images.values()
    return data


@pytest.mark.parametrize("form", ["JPEG", "PNG", "WEBP", "GIF"])
def test_a_picture_loses_its_metadata_and_keeps_its_way_up(form):
    exif = Image.Exif()
    exif[0x010E] = "SECRET"
    exif[0x0112] = 6  # to be turned a quarter clockwise, which brings its left side to the top
    text = PngImagePlugin.PngInfo()
    text.add_text("Title", "SECRET")
    image = Image.new("RGB", (32, 16), "white")
    image.paste("black", (0, 0, 16, 16))
    data = published(
        image, form, exif=exif, pnginfo=text, comment="SECRET", xmp=b"SECRET", icc_profile=b"SECRET"
    )
    shown = Image.open(BytesIO(data))
    assert b"SECRET" not in data
    assert (shown.format, dict(shown.getexif()), shown.info.get("icc_profile")) == (form, {}, None)
    assert shown.size == ((32, 16) if form == "GIF" else (16, 32))
    assert shown.convert("L").getpixel((4, 4)) < 20


@pytest.mark.parametrize("form", ["PNG", "WEBP", "GIF"])
def test_a_picture_keeps_its_frames_and_its_transparency(form):
    frames = [Image.new("RGBA", (8, 8)) for _ in range(3)]
    for number, frame in enumerate(frames):
        frame.putpixel((number, 0), (255, 0, 0, 255))
    data = published(frames[0], form, save_all=True, append_images=frames[1:], duration=70, comment="SECRET")
    shown = [frame.convert("RGBA") for frame in ImageSequence.Iterator(Image.open(BytesIO(data)))]
    assert b"SECRET" not in data
    assert [(frame.getpixel((7, 7))[3], frame.info["duration"]) for frame in shown] == [(0, 70)] * 3
    assert Image.open(BytesIO(published(frames[0], form))).convert("RGBA").getpixel((7, 7))[3] == 0


def test_a_comment_in_a_maps_label_is_dropped_and_one_in_a_seed_is_kept():
    files = {"m.txt": '0101 grass village "Mill %%a lair%%"\n0201 grass'}
    vale = region("map: {file: m.txt}\nregion: {seed: 100%%}", files)
    assert ([str(place.name) for place in vale.land.places.values()], vale.seed) == (["Mill"], "100%%")
