"""Whatever is marked as private stays from the players, and their ordinary prose still builds."""

import pytest

from support.commands import TINY, png, travelkit, tree, write
from support.reading import assert_problem, problems, read, region

LAND = "terrain: {hills: }\n"
PAGE = "pages/players/reeve.md"
BODY = "# The reeve\n\nShe sank the ferry.\n"


def is_for_players(text):
    loaded = read(LAND, {PAGE: text})
    [page] = loaded.region.pages
    assert not loaded.warnings
    assert any("only the GM sees" in remark for remark in loaded.remarks) != page.for_players
    return page.for_players


@pytest.mark.parametrize(
    "matter",
    [
        "publish: false", "Publish: No", 'publish: "false"', "publish:false", "publish: false # not yet",
        "publish:\u00a0false", "publish:\n  false", "published: false", "dg-publish: false", "share: false",
        "public: off", "draft: true", "draft: yes", "isDraft: true", "private: true", "secret: true",
        "hidden: 1", "gm_only: true", "GM only: true", "dm: true", "spoiler: true", "players: false",
        "player-visible: false", "unlisted: true", "password: heron", "build:\n  render: never",
        "status: draft", "visibility: GM only", "audience: dm", "access: private", "cssclasses: [secret]",
        "tags: [npc, secret]", "tags:\n  - npc\n  - gm-only", "tags:\n- status/draft", "tags: #npc #private",
        'tags: ["#spoilers"]', "title: A: b: [\ndraft: true", "{title: Reeve, draft: true}",
        "publish: true\ndraft: true",
    ],
)  # fmt: skip
def test_front_matter_makes_a_page_the_gms(matter):
    assert not is_for_players(f"---\n{matter}\n---\n{BODY}")


@pytest.mark.parametrize(
    "matter", ["draft = true", "[params]\nprivate=true", "tags = ['npc', 'gm']\n[extra]"]
)
def test_so_does_toml_as_windows_saves_it(matter):
    assert not is_for_players(f"\ufeff+++\n{matter}\n+++\n{BODY}".replace("\n", "\r\n").encode())


@pytest.mark.parametrize(
    "matter",
    [
        "publish: true", "draft: false", "draft:", "# draft: true", "published: 2021-05-03", "gm: Alice",
        "title: The Secret Stair", 'title: "Draft: true tales"', "tags: [secret-doors, npc]", "rank: Private",
        "audience: [gm, players]", "players: [Ann, Bo]", "secret: she sank it", "status: alive",
    ],
)  # fmt: skip
def test_other_front_matter_leaves_it_to_the_players(matter):
    assert is_for_players(f"---\n{matter}\n---\n{BODY}")


@pytest.mark.parametrize("matter", ["publish: later", "draft: ture", "title: GM notes", "tags: npc secret"])
def test_front_matter_that_is_in_doubt_asks_and_the_advice_works(matter):
    assert_problem(LAND, f"{PAGE}:2:1", "write publish: false", {PAGE: f"---\n{matter}\n---\n{BODY}"})
    assert not is_for_players(f"---\n{matter}\npublish: false\n---\n{BODY}")


def test_a_mark_for_a_whole_folder_asks():
    files = {"pages/players/act-2/_index.md": "---\ncascade:\n  draft: true\n---\n"}
    assert_problem(LAND, "pages/players/act-2/_index.md:3:3", "move the folder", files)


def test_a_link_to_a_page_that_is_kept_back_names_the_mark():
    files = {PAGE: f"---\ndraft: true\n---\n{BODY}", "pages/players/inn.md": "Ask [[reeve]]."}
    assert_problem(LAND, "pages/players/inn.md:1:7", "take 'draft: true' out of that page", files)


def test_a_page_that_is_marked_later_leaves_no_trace_with_the_players(tmp_path):
    open_page = {"fell/region.yaml": TINY, "fell/pages/players/town/reeve.md": "# Town reeve\n\nKind."}
    travelkit("build", "--no-pdf", "-o", "plain", cwd=write(tmp_path, open_page))
    page = f"{BODY}\n![Her face](face.png)"
    write(tmp_path, {f"fell/{PAGE}": page, "fell/pages/players/face.png": png("red")})
    travelkit("build", "--no-pdf", cwd=tmp_path)
    assert tree(tmp_path / "output/players") != tree(tmp_path / "plain/players")
    write(tmp_path, {f"fell/{PAGE}": f"---\npublish: false\n---\n{page}"})
    travelkit("build", "--no-pdf", "--strict", "fell", cwd=tmp_path)
    assert tree(tmp_path / "output/players") == tree(tmp_path / "plain/players")
    assert "sank the ferry" in (tmp_path / "output/gm/fell/pages/reeve-2.html").read_text("utf-8")


@pytest.mark.parametrize(
    "name",
    [
        "gm/", "Secret/", "DRAFTS/", "_drafts/", "town/people/Private/", "DM's Notes/", "99 - GM only/",
        "02_secrets/", "not for players/", "Spoilers/", "🔒 Hidden/",
        "secrets.md", "gm-notes.md", "_reeve.md",
        "reeve (GM).md", "reeve.draft.md", "reeve-draft.md", "Reeve - secret.md", "reeve_dm.md",
    ],
)  # fmt: skip
def test_a_private_name_asks_once_and_the_advice_works(name):
    paths = [f"{name}a.md", f"{name}more/b.md"] if name.endswith("/") else [name]
    files = {f"pages/players/{path}": BODY for path in paths}
    assert_problem(LAND, f"pages/players/{name.rstrip('/')}:", "move it up into pages", files)
    assert not any(page.for_players for page in region(LAND, {f"pages/{path}": BODY for path in paths}).pages)


@pytest.mark.parametrize(
    "name",
    ["The Secret Stair", "draft-horses", "hidden-valley/inn", "_index", "ask-the-gm", "kingdm", "keeper"],
)
def test_an_ordinary_name_does_not(name):
    assert region(LAND, {f"pages/players/{name}.md": BODY}).pages[0].for_players


MARKED = [
    "GM: she lies", "gm : she lies", "DM note: she lies", "**GM:** she lies", "**DM Note**: she lies",
    "- *GM only:* she lies", "> 1. __Referee's notes:__ she lies", "- [ ] GM: she lies", "GM - she lies",
    "GM—she lies", "G.M.: she lies", "gm_notes: she lies", "Note to the GM: she lies", "Secret: she lies",
    "🔒 Spoiler: she lies", "Keeper's note: she lies", "GM (later): she lies", "[GM] she lies",
    "(DM only) she lies", "**GM** she lies", "**Secret.** She lies", "She is kind. Secret: she lies",
    "She is kind (GM: she lies)", "She is kind GM note: she lies", "She lies (GM only)", "She lies [secret]",
    "## GM notes", "## Secrets", "### For the DM's eyes only", "## Her past (secret)", "**Not for players**",
    "| Name | GM notes |", "She lies #secret", "#gm/plots", "<b>GM:</b> she lies", "GM:\u00a0she lies",
    ":::secret", "::: {.gm-only}", ":::note[GM only]", "```ad-secret", "> ~~~ gm", "!!! secret",
    '??? note "GM only"', "> [!dmnote]", "> [!note] GM only", "> [!info]- Secret", "> [!note|gm]",
    "{{< private >}}", "{% if gm %}", "She lies {: .secret}", "[spoiler]she lies[/spoiler]",
    '<section class="secret">', '<div class="gm-only">', "<gm>she lies</gm>", "publish:: false",
    "Status: draft", '"draft": true,', "tags: [secret]", "GM plan: she lies", "## GM notes for act 2",
    "**Note (DM):** she lies", "**SECRET** she lies", "@GM she lies", "--- GM ONLY BELOW ---", "{{#if gm}}",
    '"secret": she lies',
]  # fmt: skip


@pytest.mark.parametrize("line", MARKED)
def test_a_marked_line_asks_and_the_advice_works(line):
    assert_problem(LAND, f"{PAGE}:3:", "between <!-- and -->", {PAGE: f"A reeve.\n\n{line}\nMore."})
    [page] = region(LAND, {PAGE: f"A reeve.\n\n<!-- {line}\nMore. -->"}).pages
    assert str(page.body) == "A reeve."
    assert region(LAND, {"pages/reeve.md": f"A reeve.\n\n{line}\nMore."}).pages


@pytest.mark.parametrize(
    "line",
    [
        "## The Secret Stair", "## Secrets of the Fen", "Secret doors: look for draughts.", "publish: true",
        "It is no secret: the ale is bad.", "Ask the GM: she knows.", "Tell your GM - or do not.",
        "The GM rolls for weather.", "Keeper: Old Tam", "Access: private", "Alice (GM)", "A bath (private)",
        "Alice (Game Master)", "**Private** rooms cost more.", "Secret-keepers meet here.", "secret.",
        "Private Hobb: a guard", "[Secrets](https://example.org)", "[[reeve|secret]]", "[up](#the-reeve)",
        "> [!note] The hidden ford", ":::note", "Run!!! The secret is out.", "#secret-doors",
        "Draft horses: 2",
        "It was dark, hidden.", "Draft: 6 feet", "| Draft | 6 feet |",
    ],
)  # fmt: skip
def test_ordinary_prose_builds(line):
    assert is_for_players(f"# The reeve\n\n{line}\n\nMore.")


def test_every_marked_line_is_told_at_once():
    found = problems(LAND, {PAGE: "Kind.\nGM: she lies\n\n:::secret\nShe sank it.\n:::"})
    assert [problem.split(": ")[0] for problem in found] == [f"{PAGE}:2:1", f"{PAGE}:4:1"]


@pytest.mark.parametrize(
    "opening", ["<!-- begin secret -->", "%% GM only below %%", "<!-- private:start -->"]
)
def test_a_comment_that_only_opens_a_secret_asks(opening):
    assert_problem(LAND, f"{PAGE}:2:1", "inside one comment", {PAGE: f"Kind.\n{opening}\nShe lies."})


@pytest.mark.parametrize("owner", ["region:", "terrain:\n hills:", "places:\n ford:"])
@pytest.mark.parametrize("opening", ["|", ">-"])
@pytest.mark.parametrize("line", ["GM notes: x", "Secret: x", "**DM:** x", ":::secret"])
def test_about_asks_too(owner, opening, line):
    yaml = f"{owner}\n  about: {opening}\n    A quiet dale\n    {line}\n"
    assert_problem(yaml, f"r.yaml:{owner.count(':') + 3}:", "between <!-- and -->")


@pytest.mark.parametrize(
    "yaml",
    [
        "region: {name: 'Dale (GM: cursed)'}",
        "party: {members: ['Ann [secret: a spy]']}",
        "party: {track: ['Doom (GM only)']}",
        "paces: {slow: {name: 'Slow. DM note: no use'}}",
        "region:\n  about: |\n    ---\n    draft: true\n    ---\n    Cursed.",
        "map: {file: m.txt}\nplaces: {mill-gm-a-lair: {known: true}}",
        "map: {file: m.txt}\ncampaign: {found: [mill-gm-a-lair]}",
    ],
)
def test_so_does_every_other_text_that_the_players_see(yaml):
    files = {"m.txt": '0101 grass village "Mill (GM: a lair)"\n0201 grass'}
    assert_problem(yaml, "r.yaml:", "between <!-- and -->", files)
