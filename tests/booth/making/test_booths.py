import shutil

import pytest

from booth import paths
from booth.answers.knowledge import Knowledge
from booth.answers.teaching import approve, list_answers
from booth.errors import KioskError
from booth.folder import open_booth
from booth.making.booths import make_booth
from tests.support.documents import write_pdf, write_slides, write_word, write_workbook


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / "Our docs"
    folder.mkdir()
    (folder / "README.md").write_text("# Zentrio\n\nZentrio is a kettle that boils water with sunlight.\n")
    write_word(folder / "care.docx", "Warranty", "Every Zentrio has a warranty of five years.")
    write_slides(folder / "deck.PPTX", "Capacity", ["The Zentrio holds two litres of water at a time."])
    write_pdf(folder / "sheet.pdf", [[(72, 700, 11, "The Zentrio weighs 800 grams.")]])
    write_workbook(folder / "faq.xlsx", FAQ=[["Question", "Answer"], ["Is it in stock?", "Yes, plenty."]])
    write_pdf(folder / "scan.pdf", [[]])
    (folder / "film.mp4").write_bytes(b"film")
    return folder


def make(*sources, **options):
    return make_booth("Sun Kettles", list(map(str, sources)), max_pages=10, **options)


def test_a_folder_becomes_a_booth(source):
    made = make(source)
    assert (made.documents, made.approved, made.vocabulary[0]) == (5, 1, "Zentrio")
    assert {one.document.rsplit("/")[-1] for one in made.skipped} == {"scan.pdf", "film.mp4"}
    shutil.rmtree(source)
    booth = open_booth("Sun Kettles")
    assert booth.settings.vocabulary[0] == "Zentrio"
    assert "boils water with sunlight" in booth.persona
    knowledge = Knowledge(booth)
    assert "800 grams" in knowledge.look_up("How heavy is it?").text
    assert "two litres" in knowledge.look_up("How much water does it hold?").text
    assert knowledge.look_up("Do you have it in stock?").kind == "approved"


def test_a_name_typed_in_lower_case_takes_the_capitals_of_the_documents(source):
    made = make_booth("zentrio", [str(source)], max_pages=10)
    assert made.name == open_booth("zentrio").name == "Zentrio"


def test_every_commented_setting_is_a_real_one(source):
    file = make(source).folder / "booth.toml"
    lines = file.read_text().splitlines()
    file.write_text("\n".join(line.removeprefix("# ") if " = " in line else line for line in lines))
    assert open_booth("sun-kettles").settings.retention_days == 90


def test_drafts_have_sources_and_count_only_once_approved(source):
    make(source)
    booth = open_booth("sun-kettles")
    knowledge = Knowledge(booth)
    draft = next(one for one in list_answers(booth, "draft") if one.question == "What is the warranty?")
    assert draft.source.document.endswith("care.docx")
    assert knowledge.look_up(draft.question).kind == "quote"
    approve(booth, draft.id, by="test")
    make(source, update=True)
    found = knowledge.look_up(draft.question)
    assert (found.kind, found.sources[0].document) == ("approved", draft.source.document)


def test_both_the_originals_and_the_copies_can_be_edited(source):
    copies = make(source).folder / "knowledge" / source.name
    knowledge = Knowledge(open_booth("sun-kettles"))
    write_word(source / "care.docx", "Warranty", "Every Zentrio has a warranty of nine years.")
    (source / "colours.txt").write_text("The Zentrio comes in orange and green colours.")
    (source / "sheet.pdf").unlink()
    write_slides(copies / "deck.PPTX", "Capacity", ["The Zentrio holds three litres of water at a time."])
    (copies / "faq.xlsx").unlink()
    assert knowledge.refresh()
    assert "nine years" in knowledge.look_up("warranty").text
    assert "orange" in knowledge.look_up("What colours does it come in?").text
    assert "three litres" in knowledge.look_up("How much water does it hold?").text
    assert not knowledge.look_up("How heavy is it?").text + knowledge.look_up("Is it in stock?").text


def test_a_source_that_is_a_booth_keeps_its_settings(booth):
    settings = booth.folder / "booth.toml"
    settings.write_text(settings.read_text().replace(" = ", "\xa0=\xa0"))
    make(booth.folder)
    made = open_booth("sun-kettles")
    assert (made.name, made.settings.model.embedded) == ("Sun Kettles", "none")
    assert len(list_answers(made, "approved")) == 2


def test_an_existing_booth_is_never_overwritten(source):
    settings = make(source / "README.md").folder / "booth.toml"
    settings.write_text('name = "Sun Kettles"  # mine\n')
    with pytest.raises(KioskError, match="--update"):
        make(source)
    assert make(source / "care.docx", update=True).documents == 2
    assert "# mine" in settings.read_text()


@pytest.mark.parametrize(
    ("name", "cause"), [("scan.pdf", "scanned"), ("film.mp4", "not read"), ("no", "no file")]
)
def test_nothing_readable_leaves_no_booth(source, name, cause):
    with pytest.raises(KioskError, match=cause):
        make(source / name)
    assert not list(paths.home().rglob("booth.toml"))


def test_a_mistyped_address_is_named():
    with pytest.raises(KioskError, match="not a web address"):
        make("http://[docs")
