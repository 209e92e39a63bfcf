import subprocess
import unicodedata
import zipfile

import openpyxl
import pytest
from odf import opendocument, table, text

from scripts.browsing import SQP
from workshop import GameError
from workshop.classroom.class_list import names_in, read_names

PUPILS = [("BERNARD", "Chloé"), ("VIDAL", "Chloé"), ("LE GOFF", "Jean-Noël"), ("D'ALMEIDA", "Anne Lise")]
NAMES = ["Chloé B.", "Chloé V.", "Jean-Noël", "Anne Lise"]
ROWS = [("Nom", "Prénom", "Santé"), *((*pupil, "asthme, pollen") for pupil in PUPILS)]


def lines(header, row):
    return "\n".join([header, *(row.format(*pupil) for pupil in PUPILS)])


PLAIN = lines("Nom;Prénom", "{};{}")
TEXTS = {
    "onde": lines("Nom élève;Nom d’usage élève; Prénom élève ;Libellé classe", "X;{};{};CE2"),
    "pronote": lines("Élèves;Né(e) le;;Classe", '"{} {}";"01/02/2013";"";"5B"'),
    "parents": lines("Prénom,Nom,Prénom de l'enfant,Nom de l'enfant", "Paul,X,{1},{0}"),
    "english": lines("Parent first name\tSurname\tFirst Name", "Paul\t{}\t{}"),
    "comma in one column": lines("Name", '"{}, {}"'),
    "title and empty rows": "Élèves;;\n;;\n" + lines("PRENOM;NOM;", "\n {1} ;{0};") + "\n;;",
    "two pages": PLAIN.replace("\nLE", "\nNom;Prénom\nLE"),
    "capitals": PLAIN.upper(),
    "lower case": PLAIN.lower(),
    "loose accents": unicodedata.normalize("NFD", PLAIN),
    "old line ends": "sep=;\r" + PLAIN.replace("\n", "\r"),
    "typed": lines("", "{} {}"),
    "our own output": "\r\n".join(NAMES),
}


@pytest.mark.parametrize("form", TEXTS)
def test_every_layout_gives_the_same_names(form):
    assert names_in(TEXTS[form]) == NAMES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac-roman", "cp850"])
@pytest.mark.parametrize("form", ["pronote", "typed"])
def test_every_encoding_gives_the_same_names(encoding, form, tmp_path):
    (tmp_path / "list").write_bytes(TEXTS[form].encode(encoding))
    assert read_names(tmp_path / "list") == NAMES


def xlsx(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def ods(path, rows, gap=1):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="A")
    for row in rows:
        line = table.TableRow(parent=sheet)
        for value in row:
            table.TableCell(valuetype="string", parent=line).addElement(text.P(text=value))
        table.TableCell(parent=table.TableRow(numberrowsrepeated=gap, parent=sheet))
    table.TableCell(parent=table.TableRow(numberrowsrepeated=1_000_000, parent=sheet))  # as LibreOffice ends a sheet
    book.spreadsheet.addElement(sheet)
    book.save(path)
    return path


def test_workbooks_are_read_and_their_sheets_are_classes(tmp_path):
    assert read_names(ods(tmp_path / "a.ods", ROWS)) == NAMES
    assert read_names(xlsx(tmp_path / "a.xlsx", notes=[["Sortie", 3]], CE2=[["Atelier"], [], *ROWS])) == NAMES
    school = xlsx(tmp_path / "b.xlsx", CE2=ROWS, CM1=[["Prénom"], ["Tom"]])
    assert read_names(school, "cm 1") == ["Tom"]
    with pytest.raises(GameError, match="CE2 and CM1"):
        read_names(school)


def test_only_as_much_of_a_family_name_as_tells_two_apart():
    namesakes = "Nom,Prénom\nMorel,Tom\nMorin,Tom\nAdam,TOM\nLi,Eva\nLin,Eva"
    assert names_in(namesakes) == ["Tom More.", "Tom Mori.", "Tom A.", "Eva Li", "Eva Lin"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no pupil"),
        ("Nom;Prénom\n;\n", "no pupil"),
        ("Vidal;Chloé", "no heading"),
        ("Prénom;Prénom\nTom;Paul", "several columns headed"),
        ("Nom;Prénom\nVidal;", "no first name on line 2"),
        ("Name\nVidal Chloé", "which word"),
        ("Nom;Âge\nVIDAL;8", "which word"),
        ("Tom\nEva\ntom", "Tom twice, on lines 1 and 3"),
        ("Tom\ntom@example.org", "other than a name"),
        ("Tom\n" + "a" * 41, "line 2"),
        ("Tom\n" * 501, "more than 500"),
        ("x" * 2_000_001, "2 MB"),
        ("PK\x03\x04 cut short", "not a list"),
        ("%PDF-1.4\n\0\0\x01", "not a list"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_its_cause(content, cause, tmp_path):
    (tmp_path / "list").write_text(content, encoding="utf-8")
    with pytest.raises(GameError, match=cause):
        read_names(tmp_path / "list")


def test_a_small_workbook_cannot_take_much_memory(tmp_path):
    with zipfile.ZipFile(tmp_path / "large.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 20_000_001)
    with pytest.raises(GameError, match="20 MB"):
        read_names(tmp_path / "large.xlsx")
    for sparse in (xlsx(tmp_path / "a.xlsx", A=[*ROWS, {"XFD": "x"}]), ods(tmp_path / "a.ods", ROWS, gap=100_000)):
        with pytest.raises(GameError, match="very far"):
            read_names(sparse)


def test_the_command_prints_one_class_or_one_sentence(tmp_path):
    (tmp_path / "école.csv").write_text(TEXTS["onde"] + "\nX;;Tom;CM1", encoding="utf-8")

    def names(*flags):
        done = subprocess.run([SQP, "names", tmp_path / "école.csv", "--lang=fr", *flags], capture_output=True)
        return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode()

    assert names("--class", "ce2") == (0, NAMES, "")
    for flags in ([], ["--class", "CP"]):
        status, printed, refusal = names(*flags)
        assert (status, printed, refusal.count("\n")) == (1, [], 1)
        assert "CE2 et CM1" in refusal
