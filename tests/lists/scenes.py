from tests.pressing import press
from workshop.screens.leader.list_check import ListCheck

SCHOOL = "Nom;Prénom;Santé;Adresse;Classe\nLI;Tom;Asthme;1 rue Haute;CE1\nWU;Eva;Pollen;2 rue Basse;CE2"


def check(text, accept=print):
    return ListCheck(text, "", accept, list)


def scenes():
    yield "list-refused", check("")
    yield "list-classes", check(SCHOOL)
    yield "list-names", press(check(SCHOOL), "toggle classes CE1")
    yield "list-columns", press(check("Vidal;Tom Roux\nRoux;Eva Li\nLi;Max Wu"), "toggle first 1")
