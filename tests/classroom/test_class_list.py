import struct
import subprocess
import unicodedata
import zipfile
from dataclasses import replace

import openpyxl
import pytest
from odf import opendocument, table, text

from scripts.browsing import SQP
from workshop import GameError
from workshop.school.lists.class_list import Choice, ClassList, LineError, Order, read_list, read_names

PUPILS = [("BERNARD", "Chloé"), ("VIDAL", "Chloé"), ("LE GOFF", "Jean-Noël"), ("D'ALMEIDA", "Anne Lise")]
NAMES = ["Chloé B.", "Chloé V.", "Jean-Noël", "Anne Lise"]
ROWS = [("Nom", "Prénom", "Santé"), *((*pupil, "asthme, pollen") for pupil in PUPILS)]


def names_in(text):
    return ClassList(text).read().names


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
    "siecle": lines("Identifiant*;Premier prénom*;Deuxième prénom;Nom de famille*;Division*", "1;{1};Zoé;{0};6A"),
    "sims": lines("Legal Surname,Legal Forename,Preferred Forename,Reg", "{},{},,4JS") + "\nTotal: 4\nMales: 1",
    "google": lines("First Name [Required],Last Name [Required]", "{1},{0}"),
    "two names in English": lines("Name,Surname", "{1},{0}"),
    "comma with no quotes": lines("Name", "{}, {}"),
    "whole names as first names": lines("Prénom", "{} {}"),
    "no header": lines("", "7;{};{};01/02/2017;Élève"),
    "no header and whole names": lines("", "{} {};01/02/2017;CE2"),
    "totals": PLAIN + "\nEffectif;4 élèves\nEnseignante :;Dupont\nÉdité le 01/09/2025\nPage 1/1",
    "second parent": lines("Nom;Prénom;Nom du parent;Prénom du parent", "{};{};X;Paul\n;;Y;Anne"),
    "markdown": "# Atelier\n" + lines("| Nom | Prénom |\n|---|---|", "| {} | {} |"),
    "typed with a title": lines("Liste des élèves\n-----", "{} {}") + "\n\n4 élèves",
    "one line": "Chloé B., Chloé V., Jean-Noël et Anne Lise",
    "heading and one line": "Prénoms\n" + "; ".join(NAMES),
    "our own output": "\r\n".join(NAMES),
}


@pytest.mark.parametrize("form", TEXTS)
def test_every_layout_gives_the_same_names(form):
    assert names_in(TEXTS[form]) == NAMES


@pytest.mark.parametrize(
    "mark", ["1.", "12 - ", "3 ", "4) ", "5.\t", "a) ", "\u2013 ", "•\t", "\uf0b7\t", "- [ ] ", "\t"]
)
@pytest.mark.parametrize("heading", ["", "Prénom\n"])
def test_numbers_and_bullets_go(mark, heading):
    assert names_in(heading + "\n".join(mark + name for name in NAMES)) == NAMES


def test_unusual_names_are_neither_titles_nor_garbled():
    names = [
        "Élève 1",
        "N’Golo",
        "Ma’ayan",
        "李明",
        "Žofia",
        "João",
        "Niccolò",
        "McKenzie",
        "Page",
        "Marie claude",
        "Jo",
    ]
    assert names_in("\n".join(names)) == names
    assert names_in("Élèves;Sexe\nCLASSE Eva;F\nLI Tom;M") == ["Eva", "Tom"]
    assert names_in("Tom\nCE1 Eva") == names_in("CE2 Tom\nCE1 Eva") == ["Tom", "Eva"]
    assert names_in("Nom;Prénom\nCLASSE;Eva\nL'ENFANT;Tom\nTOTAL;Max") == ["Eva", "Tom", "Max"]


def test_marks_are_those_that_rosters_hold():
    for listed in ("Nom;Prénom\nVIDAL;Tom", "VIDAL Tom", 'Name\n"Vidal, Tom"', "Nom;Nom d’usage;Prénom\nX;Vidal;Tom"):
        assert ClassList(listed).read().pupils == {"Tom": "651"}
    for listed in ("Tom", "Name;Surname\nTom;Vidal", "Prénom;Nom de naissance\nTom;VIDAL"):
        assert ClassList(listed).read().pupils == {"Tom": ""}


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
def test_an_old_encoding_is_read_or_refused_and_never_garbled(encoding):
    assert ClassList(TEXTS["pronote"].encode(encoding)).read().names == NAMES
    for name in ("Léa", "Zoé", "Inès", "Noël", "Thaïs", "François", "Élise"):
        try:
            assert ClassList(f"Tom\n{name}\n".encode(encoding)).read().names == ["Tom", name]
        except GameError as refusal:
            assert "CSV UTF-8" in str(refusal)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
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
        ("Vidal;Chloé", "no known heading"),
        ("VIDAL Tom;ROUX Eva\nPETIT Max;LI Zoé", "no known heading"),
        ("Nom;Prénom\nVIDAL;Tom\nROUX;Eva;Max", "more cells than headings on line 3"),
        ("Classe;Nom;Prénom\nCP;VIDAL;Tom\nCP,ROUX,Eva", "no first name on line 3"),
        ('sep=;\nNom;Prénom;Note\n\nLI;Tom;"a\nb"\nVidal;;', "no first name on line 6"),
        ("Nom;Prénom\nVIDAL;Tom\nAbsents le jeudi;", "line 3"),
        ("Nom;Prénom\nMOREL;LÃ©a", "garbled accents on line 2"),
        ("Nom;Pr\u201anom\nVIDAL;Tom", "garbled accents on line 1"),
        ("Tom\nLŽa", "garbled accents on line 2"),
        ("Tom\n<b>Eva</b>", "line 2"),
        ("Nom;Prénom\nLI;Tom\n<b>WU</b>;Tom", "line 3"),
        ("Tom\nEva et Max", "line 2"),
        ("Mme Dupont\nTom", "line 1"),
        ("{\\rtf1 Tom}", "not a list"),
        ("a\n" * 20_001, "more than 20000 lines"),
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


ADVICE = {  # a list, what it is told, and the list once that is done
    "headings": ("Vidal;Tom\nRoux;Eva", "a heading for every column", "Surname;First name\nVidal;Tom\nRoux;Eva"),
    "commas": ("Vidal, Tom\nRoux, Eva", "a heading for every column", "Surname, First name\nVidal, Tom\nRoux, Eva"),
    "one a line": ("Tom, Eva", "put one on each line", "Tom\nEva"),
    "short heading": ("Prénom\nVIDAL;Tom\nROUX;Eva", "every column a heading", "Nom;Prénom\nVIDAL;Tom\nROUX;Eva"),
    "empty heading": ("Prénom;\nVidal;Tom\nRoux;Eva", "every column a heading", "Nom;Prénom\nVidal;Tom\nRoux;Eva"),
    "late heading": ("Tom\nEva\nPrénom", "move the headings to the top", "Prénom\nTom\nEva"),
    "two columns": ("Prénom;Prénom\nPaul;Tom\nAnne;Eva", "pupils’ column alone", "Parent;Prénom\nPaul;Tom\nAnne;Eva"),
    "capitals": ("Name\nVidal Tom\nRoux Eva", "family names alone in capitals", "Name\nVIDAL Tom\nROUX Eva"),
    "first names": ("Nom\nTom\nEva", "headed “First name”", "First name\nTom\nEva"),
    "missing": ("Nom;Prénom\nVidal;\nRoux;Eva", "line 2: add it", "Nom;Prénom\nVidal;Tom\nRoux;Eva"),
    "title": ("Sortie piscine\nTom\nEva", "line 1: .* remove the line", "Tom\nEva"),
    "twice": ("Tom\nEva\nTom", "lines 1 and 3: remove one", "Tom\nEva"),
    "quote": ('Prénom;Note\nTom;"a\nEva;b', "line 2 that is never closed: remove", "Prénom;Note\nTom;a\nEva;b"),
    "web page": ("<html><table><tr><td>Tom<tr><td>Eva</table>", "save it as xlsx or CSV", "Tom\r\nEva\r\n"),
}


@pytest.mark.parametrize("case", ADVICE)
def test_following_the_advice_gives_the_right_names(case):
    refused, advice, corrected = ADVICE[case]
    with pytest.raises(GameError, match=advice):
        names_in(refused)
    assert names_in(corrected) == ["Tom", "Eva"]


@pytest.mark.parametrize(
    "listed",
    [
        "Prénom;Niveau\nTom;CE1\nEva;CE1\nMax;CE2",
        "Prénom;\nTom;CE1\nEva;CE1\nMax;CE2",
        "Tom;CE1\nEva;CE1\nMax;CE2",
        "Classe;Prénom\nCE1;Tom\n;Eva\nCE2;Max",
        "Liste des CE1\nTom\nEva\n\nListe des CE2\nMax",
        "CE1;\nPrénom;Nom\nTom;LI\nCE1 (suite)\nPrénom;Nom\nEva;WU\nCE2;\nNom;Prénom\nROUX;Max",
    ],
)
def test_classes_are_never_ignored(listed, tmp_path):
    (path := tmp_path / "list").write_text(listed, encoding="utf-8")
    with pytest.raises(GameError, match=r'CE1 and CE2: .* --class "CE1\+CE2"'):
        read_names(path)
    one, both = read_list(path, "ce1"), read_list(path, "CE1+CE2")
    assert (one.class_name, one.names) == ("CE1", ["Tom", "Eva"])
    assert (both.class_name, both.names) == ("CE1 + CE2", ["Tom", "Eva", "Max"])


def test_a_class_is_named_by_its_column_title_or_sheet(tmp_path):
    assert ClassList("Hiboux;\nNom;Prénom\nLI;Tom\nLoups;\nNom;Prénom\nWU;Eva").classes == ["Hiboux", "Loups"]
    assert ClassList("Prénom;Classe\nTom;A\nMax;A\nEva;\nZoé;B").classes == ["A", "No class", "B"]
    assert ClassList("Classe : Hiboux\nTom").read().class_name == "Hiboux"
    assert [read_list(xlsx(tmp_path / "a.xlsx", **{name: ROWS})).class_name for name in ("Loups", "Feuil1")] == [
        "Loups",
        "",
    ]
    rows = [["Prénom", "Niveau"], ["Tom", "CE2"]]
    assert ClassList(xlsx(tmp_path / "a.xlsx", Bleu=rows, Vert=rows, CP=[["Eva"]]).read_bytes()).classes == [
        "Bleu",
        "Vert",
        "CP",
    ]


def test_the_teacher_can_pick_another_class_or_column():
    found = ClassList("École Test\nNom;Prénom;Surnom;Né le;Classe\nLI;Tom;Toto;2017;CP\nWU;Eva;Vava;2016;CE1".encode())
    assert [column.label for column in found.columns()] == ["Nom (column 1)", "Prénom (column 2)", "Surnom (column 3)"]
    assert found.guess() == Choice(("CP",), first=1, family=0)
    reading = found.read(found.guess())
    assert (reading.names, reading.lines, reading.skipped) == (["Tom"], (3,), (1,))
    assert found.read(replace(found.guess(("CE1",)), first=2)).names == ["Vava"]
    assert "Toto" not in repr([vars(found), reading, found.columns()])


def test_the_teacher_settles_what_is_refused_as_ambiguous():
    found = ClassList("Apellido;Nombre\nVidal;Tom\nRoux;Tom")
    assert (found.guess().first, [column.label for column in found.columns()]) == (None, ["Column 1", "Column 2"])
    assert found.read(Choice(first=1, family=0, without=frozenset({1}))).names == ["Tom V.", "Tom R."]
    found = ClassList("Name\nOliver Smith\nAmy Lloyd Jones\n@")
    with pytest.raises(GameError, match="which word"):
        found.read(found.guess())
    assert found.read(replace(found.guess(), order=Order.FIRST_FAMILY)).names == ["Oliver", "Amy"]
    found = ClassList("Tom\nMr Smith\nEva")
    with pytest.raises(LineError) as refusal:
        found.read()
    assert found.read(Choice(without=frozenset({refusal.value.line}))).names == ["Tom", "Eva"]


def test_a_heading_can_give_the_order_of_whole_names():
    assert names_in("Prénom Nom\nTom Le Goff") == names_in("Nom Prénom\nLE GOFF TOM") == ["Tom"]
    with pytest.raises(GameError, match="which word"):
        names_in("Nom Prénom\nVidal Anne Lise")


def test_a_small_workbook_cannot_take_much_memory(tmp_path):
    with zipfile.ZipFile(tmp_path / "large.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 20_000_001)
    with pytest.raises(GameError, match="20 MB"):
        read_names(tmp_path / "large.xlsx")
    book = openpyxl.Workbook()
    book.active["A1"], book.active["ZZ99999"] = "Tom", "x"
    book.save(corner := tmp_path / "b.xlsx")
    wide, tall = xlsx(tmp_path / "a.xlsx", A=[*ROWS, {"XFD": "x"}]), ods(tmp_path / "a.ods", ROWS, gap=100_000)
    (old := tmp_path / "a.xls").write_bytes(b"\xd0\xcf\x11\xe0" + struct.pack("<HHIIHHH", 512, 14, 0, 65536, 0, 256, 0))
    for sparse in (old, corner, wide, tall, ods(tmp_path / "b.ods", [["x"] * 700] * 4, gap=9_000)):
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
