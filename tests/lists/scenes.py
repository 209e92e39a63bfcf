from dataclasses import replace

from sqp_widgets.scene import AdultFrame
from tests.pressing import press
from workshop.screens.leader.list_check import ListCheck

SCHOOL = "Nom;Prénom;Santé;Adresse;Classe\nLI;Tom;Asthme;1 rue Haute;CE1\nWU;Eva;Pollen;2 rue Basse;CE2"


class AtTheDesk(ListCheck):
    def scene(self):
        return replace(super().scene(), adult=AdultFrame("Six qui prend", []))


def check(text, accept=print):
    return AtTheDesk(text, "", accept, list)


def scenes():
    yield "list-refused", check("")
    yield "list-classes", check(SCHOOL)
    yield "list-names", press(check(SCHOOL), "toggle classes CE1")
    yield "list-leaver", check("Nom;Prénom;Date de sortie\nLI;Tom;\nWU;Eva;17/10/2026\nROUX;Eva;")
    yield "list-columns", press(check("Vidal;Tom Roux\nRoux;Eva Li\nLi;Max Wu"), "toggle first 1")
