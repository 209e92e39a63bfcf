import shlex
import struct
import subprocess
import sys
import unicodedata
import zipfile

import openpyxl
import pytest
from odf import opendocument, table, text

from scripts.browsing import SQP
from workshop import GameError, cli
from workshop.school.lists.class_list import ClassList, read_list

PUPILS = [("BERNARD", "Chloé"), ("VIDAL", "Chloé"), ("LE GOFF", "Jean-Noël"), ("D'ALMEIDA", "Anne Lise")]
NAMES = ["Chloé B.", "Chloé V.", "Jean-Noël", "Anne Lise"]
ROWS = [("Nom", "Prénom", "Santé"), *((*pupil, "asthme, pollen") for pupil in PUPILS)]


def names_in(text):
    return ClassList(text).read().names


def read_names(path, class_name=None):
    return read_list(path, class_name).names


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
    "no leaver yet": lines("Nom;Prénom;Entrée;Sortie;Autorisation de sortie", "{};{};01/09/2026;;oui"),
    "all leave in July": lines("Nom;Prénom;Date de fin", "{};{};04/07/2027"),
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
    assert ClassList("Tom").read().pupils == {"Tom": ""}


@pytest.mark.parametrize("encoding", ["mac-roman", "cp850"])
def test_an_old_encoding_is_read_or_refused_and_never_garbled(encoding):
    assert ClassList(TEXTS["pronote"].encode(encoding)).read().names == NAMES
    for name in ("Léa", "Zoé", "Inès", "Noël", "Thaïs", "François", "Élise", "María"):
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
        ("Classe;Nom;Prénom\nCP;VIDAL;Tom\nCP,ROUX,Eva", "no first name.* line 3"),
        ('sep=;\nNom;Prénom;Note\n\nLI;Tom;"a\nb"\nVidal;;', "no first name.* line 6"),
        ('Prénom;Note\nTom;"a\nEva;b', "line 2 that is never closed"),
        ("<html><table><tr><td>Tom<tr><td>Eva</table>", "save it as xlsx or CSV"),
        ("Nom;Prénom\nMOREL;LÃ©a", "garbled accents on line 2"),
        ("Tom\nLŽa", "garbled accents on line 2"),
        ("Tom\nEva\nT\u200bom\ufe0f", "same name on lines 1 .* and 3"),
        ("\u3164\n\u2800\n\u200b", "no pupil"),
        ("Tom\n" + "a" * 41, "more than 40 letters, on line 2"),
        ("{\\rtf1 Tom}", "not a list"),
        ("a\n" * 20_001, "more than 20000 lines"),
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


DOUBTS = {  # a list of Tom and Eva, and the flags that each refusal in turn advises
    "family names under Name": ("Name;Vorname;Klasse\nLenz;Tom;3a\nRoth;Eva;3a", ["--column"], "--column 2"),
    "unknown headings": ("Imię;Nazwisko;Klasa\nTom;Lis;4A\nEva;Bąk;4A", ["1 (“Imię / Tom”)"], "--column 1"),
    "unknown headings and no figures": ("Imię;Nazwisko\nTom;Lis\nEva;Bąk", ["--column", "--skip 1"], "--column 1"),
    "no headings": ("Vidal, Tom\nRoux, Eva", ["2 (“Tom”)", "--keep 1"], "--column 2"),
    "side by side": ("Nom\tPrénom\t\t\nVIDAL\tTom\tROUX\tEva", ["--column 2,4"], ""),
    "short heading": ("Prénom\nVIDAL;Tom\nROUX;Eva", ["2 (“Tom”)"], "--column 2"),
    "empty heading": ("Prénom;\nVidal;Tom\nRoux;Eva", ["2 (“Tom”)"], "--column 2"),
    "swapped headings": ("Prénom;Nom\nVIDAL;Tom\nROUX;Eva", ["2 (“Nom / Tom”)"], "--column 2"),
    "two columns": ("Prénom;Prénom\nPaul;Tom\nAnne;Eva", ["2 (“Prénom / Tom”)"], "--column 2"),
    "lone words under Nom": ("Nom\nTom\nEva", ["--column"], "--column 1"),
    "one cell a line": ("Nom\nPrénom\nVidal\nTom\nRoux\nEva", ["--skip 3,5"], ""),
    "one cell a line, no headings": ("VIDAL\nTom\nROUX\nEva", ["--skip 1,3"], ""),
    "summary": ("Prénom;Note\nTom;12\nEva;9\nMoy.;10,5\nMin;9\nMax;12", ["--skip 5,6"], ""),
    "summary with no mean": ("Prénom;Note\nTom;12\nEva;9\nMin;9\nMax;12", ["--skip 4,5"], ""),
    "name of the sheet": ("Feuille 1\nTom\nEva", ["--skip 1"], ""),
    "title set off": ("Hiboux\n\nTom\nEva", ["--skip 1"], ""),
    "title over whole names": ("Hiboux\nVIDAL Tom\nROUX Eva", ["--skip 1"], ""),
    "title over numbers": ("Hiboux\n1. Tom\n2. Eva", ["--skip 1"], ""),
    "phrase": ("Sortie piscine\nTom\nEva", ["--skip 1"], ""),
    "adult, address and markup": ("Tom\nMme Dupont\na@example.org\n<b>x</b>\nEva", ["--skip 2,3,4"], ""),
    "markup in a family name": ("Nom;Prénom\nLI;Tom\n<b>WU</b>;Tom\nROUX;Eva", ["--skip 3"], ""),
    "late heading": ("Tom\nEva\nPrénom", ["--keep 1,2"], ""),
    "no first name": ("Nom;Prénom\nLI;Tom\nWU;\nROUX;Eva", ["--skip 3"], ""),
    "more whole names": ("Élèves\tSuite\nVIDAL Tom\tROUX Eva", ["--column"], "--column 1,2"),
    "more first names": ("Prénom;Fin de la liste\nTom;Eva", ["--column"], "--column 1,2"),
    "more names, in two columns": ("Nom;Prénom;Nom 2;Prénom 2\nVIDAL;Tom;ROUX;Eva", ["--column 2,4"], ""),
    "more whole names, no headings": ("VIDAL;Tom;ROUX Eva", ["--column", "--keep 1"], "--column 2,3"),
    "leaving date": ("Nom;Prénom;Date de sortie\nLI;Tom;\nWU;Eva;17/10/2026\nROUX;Eva;", ["--skip 3"], ""),
    "earlier leaving date": ("Prénom,Leaving date\nTom,4/7/27\nMax,9/1/27\nEva,4/7/27", ["--skip 3"], ""),
    "role": ("Prénom;Profil\nClaire;Documentaliste\nTom;Élève\nEva;Élève", ["--skip 2"], ""),
    "adult alone marked": ("Prénom;Remarque\nTom;\nEva;lunettes\nClaire;AESH de Tom", ["--skip 4"], ""),
    "adult's title": ("Civilité;Nom;Prénom\nMme;FABRE;Claire\n;LI;Tom\n;WU;Eva", ["--skip 2"], ""),
    "role, no headings": ("FABRE;Claire;Enseignante\nLI;Tom;Élève\nWU;Eva;Élève", ["--skip 1"], ""),
    "status": ("First name,Status\nTom,Active\nMax,Suspended\nEva,Active", ["--skip 3"], ""),
    "not enrolled": ("Prénom;Inscrit\nTom;oui\nMax;non\nEva;Oui", ["--skip 3"], ""),
    "remark": ("Prénom;Observations\nTom;\nMax;Radié le 12/10\nEva;", ["--skip 3"], ""),
    "note after a name": ("Tom\nMax (parti)\nEva", ["--skip 2"], ""),
    "twice": ("Tom\nEva\ntom", ["--skip 3"], ""),
    "whole names": ("Tom Vidal\nEva Roux", ["--word first"], ""),
    "whole names under Name": ("Name\nVidal Tom\nRoux Eva", ["--word last"], ""),
}


@pytest.mark.parametrize("case", DOUBTS)
def test_a_doubt_is_a_refusal_whose_advice_gives_the_right_names(case, tmp_path):
    content, advice, first_flags = DOUBTS[case]
    (path := tmp_path / "list").write_text(content, encoding="utf-8")
    flags = []
    for said in advice:
        with pytest.raises(GameError) as refusal:
            cli.read_file(cli.parse(["names", str(path), *flags]))
        assert said in str(refusal.value)
        flags += shlex.split(said if flags or not first_flags else first_flags)
    assert cli.read_file(cli.parse(["names", str(path), *flags])).names == ["Tom", "Eva"]


def test_a_doubt_about_a_leaver_names_the_column_and_not_what_it_says():
    with pytest.raises(GameError, match=r"who has left, on line 3 \(“Max”\): see column 2 \(“Notes”\)") as doubt:
        names_in("Prénom;Notes\nTom;\nMax;parti en foyer")
    assert "foyer" not in str(doubt.value)


@pytest.mark.parametrize(
    "listed",
    [
        "Élèves;Responsable 1;Profession du père\nLI Tom;LI Paul;Enseignant\nWU Eva;WU Anne;Boulanger",
        "Prénom;Ville;Régime;Lundi\nTom;Paris;Externe;Absent\nEva;Lyon;Interne;Présent",
        "Nom;Prénom 1;Prénom 2;Prénom 3\nLI;Tom;Paul;Marc\nWU;Eva;Anne;Zoé",
        "Civilité;Nom;Prénom;Sexe\nM.;PARENT;Tom;M\nMme;WU;Eva;F",
        "Prénom;Sortie piscine;Notes\nTom;oui;left-handed\nEva;;",
    ],
)
def test_columns_that_explain_themselves_raise_no_doubt(listed):
    assert names_in(listed) == ["Tom", "Eva"]


def test_a_line_of_one_sheet_is_not_that_of_another(tmp_path):
    path = xlsx(tmp_path / "a.xlsx", CE1=[["Prénom"], ["Tom"], ["Mme Roux"]], CE2=[["Prénom"], ["Eva"], ["Max"]])
    with pytest.raises(GameError, match="--skip CE1:3"):
        read_list(path, "CE1+CE2")
    flags = ["--class", "CE1+CE2", "--skip", "CE1:3"]
    assert cli.read_file(cli.parse(["names", str(path), *flags])).names == ["Tom", "Eva", "Max"]


def test_with_no_library_a_file_is_to_be_pasted(monkeypatch):
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    monkeypatch.setitem(sys.modules, "workshop.school.lists.workbooks", None)
    for content in (b"Tom", b"PK\x03\x04"):
        with pytest.raises(GameError, match="paste"):
            ClassList(content)
    assert names_in(PLAIN) == NAMES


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
    with pytest.raises(GameError, match=r'CE1 and CE2. .* --class "CE1\+CE2"'):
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
