# %% [markdown] tags=["en"]
# # Write your own lesson
# A lesson is a notebook: some text, and a cell for each question. The code cells show in JupyterLab.

# %% [markdown] tags=["fr"]
# # Créer votre leçon
# Une leçon est un carnet : un peu de texte, et une cellule par question. Les cellules de code sont visibles dans JupyterLab.

# %% tags=["live"]
from workshop import *

set_language("en")

# %% [markdown] tags=["en", "coding"]
# ## One question
# Give a position, and the kit works out the answer, the hint and what to say about each mistake. Change a number, then press ▶ in the toolbar.

# %% [markdown] tags=["fr", "coding"]
# ## Une question
# Donnez une position : l’atelier trouve la réponse, l’indice, et quoi dire de chaque erreur. Changez un nombre, puis cliquez sur ▶ dans la barre d’outils.

# %%
exercise("smallest_gap", board=Board(61, 27, [38, 42], 22), card=59)

# %% [markdown] tags=["en", "coding"]
# | Kind | You give | The pupil finds |
# |---|---|---|
# | `"compare"` | two `cards` | < or > |
# | `"difference"` | two `cards` | their gap |
# | `"increasing_order"` | `cards` | their order |
# | `"smallest_gap"` | `board`, `card` | its row |
# | `"low_card"` | `board`, a low `card` | the row to take |
# | `"sixth_card"` | `board`, `card` | the heads that it takes |
# | `"heads"` | `cards` | their heads |
# | `"best_card"` | `board`, `cards`, and the rivals’ cards, `others` | the card that takes the fewest heads |
# | `"plan"` | the same, with a list in `others` for each turn | the best order |
# | `"chances"` | `board`, `card`, and the cards that a rival may draw, `others` | how many of them make it take |
#
# ## A series, and your own words
# `series` asks your questions in turn, on one screen. With `"question"`, you write the `text` and the `answer`. You can add a `board`, a list of `choices` or a `hint`.

# %% [markdown] tags=["fr", "coding"]
# | Sorte | Vous donnez | L’élève trouve |
# |---|---|---|
# | `"compare"` | deux cartes, `cards` | < ou > |
# | `"difference"` | deux cartes, `cards` | leur écart |
# | `"increasing_order"` | des cartes, `cards` | leur ordre |
# | `"smallest_gap"` | une table et une carte, `board` et `card` | sa rangée |
# | `"low_card"` | une table et une carte faible | la rangée à ramasser |
# | `"sixth_card"` | une table et une carte | les têtes qu’elle ramasse |
# | `"heads"` | des cartes, `cards` | leurs têtes |
# | `"best_card"` | une table, des cartes, et celles des adversaires, `others` | la carte qui ramasse le moins de têtes |
# | `"plan"` | de même, avec une liste par tour dans `others` | le meilleur ordre |
# | `"chances"` | une table, une carte, et celles qu’un adversaire peut tirer, `others` | combien d’entre elles la font ramasser |
#
# ## Une série, et vos propres mots
# `series` pose vos questions l’une après l’autre, sur un seul écran. Avec `"question"`, vous écrivez l’énoncé, `text`, et la réponse, `answer`. Vous pouvez ajouter une table (`board`), une liste de choix (`choices`) ou un indice (`hint`).

# %% tags=["en"]
monday = series(
    exercise("compare", cards=[17, 71]),
    exercise("difference", cards=[38, 42]),
    exercise("heads", cards=[55, 10, 7]),
    exercise("question", text="How many cards have 5 heads?", answer=8, hint="Look for twin digits, and mind the 55."),
    title="Monday",
)
monday

# %% tags=["fr"]
lundi = series(
    exercise("compare", cards=[17, 71]),
    exercise("difference", cards=[38, 42]),
    exercise("heads", cards=[55, 10, 7]),
    exercise("question", text="Combien de cartes ont 5 têtes ?", answer=8, hint="Cherche les chiffres jumeaux, et attention au 55."),
    title="Lundi",
)
lundi

# %% [markdown] tags=["en", "coding"]
# ## Give it to the class
# Run one of these in a new cell.
#
# | Call | What happens |
# |---|---|
# | `monday.send()` | On a JupyterHub, or beside a running `python start.py class`, the series appears on your pupils’ screens ([page 10](page:class), or their tablets). Its answers stay on the server, and your dashboard shows the results under its title. With several groups, name one: `monday.send("Year 4")` |
# | `monday.print("monday.pdf")` | A link to a worksheet, with the answers on a page apart |
#
# ## A function to write
# List some cases, each as `((arguments), result)`, the simplest first. The pupil is shown the first one that fails, with their own line. This function has a slip: mend it, and run the cell again.

# %% [markdown] tags=["fr", "coding"]
# ## La donner à la classe
# Exécutez l’un de ces appels dans une nouvelle cellule.
#
# | Appel | Ce qui se passe |
# |---|---|
# | `lundi.send()` | Sur un JupyterHub, ou si `python start.py class` tourne à côté, la série s’affiche sur l’écran de vos élèves ([page 10](page:class), ou leur tablette). Les réponses attendues restent sur le serveur, et votre tableau de bord montre les résultats sous son titre. Avec plusieurs groupes, nommez-en un : `lundi.send("CE2")` |
# | `lundi.print("lundi.pdf")` | Un lien vers une fiche à imprimer, avec le corrigé sur une page à part |
#
# ## Une fonction à écrire
# Donnez des cas, chacun sous la forme `((arguments), résultat)`, le plus simple d’abord. L’élève voit le premier qui échoue, avec sa propre ligne. Cette fonction contient une erreur : corrigez-la, puis relancez la cellule.

# %%
def distance(a, b):
    return b - a


exercise("code", cases=[((38, 42), 4), ((7, 10), 3), ((71, 17), 54)]).check(distance)

# %% [markdown] tags=["en", "coding"]
# For your pupils, put three dots, `...`, in place of the code: they read “Not tried yet” until they write something.
#
# ## Hand out a notebook
# Code exercises go to pupils in a notebook. They can read all that it holds, so send questions with `send()` instead.
#
# 1. Choose **File**, **New**, **Notebook**.
# 2. In its first cell, write `from workshop import *`.
# 3. Copy the cells that you want from this page, and add your text in **Markdown** cells.
# 4. Give the file to your pupils, who drag it into the file list of their JupyterLab, and run each cell with ▶.
#
# On a JupyterHub, or once they have run `join()` in that notebook, your dashboard shows the functions that they check.
#
# The corrected pages are in the folder `notebooks/corrected` of the kit that you downloaded. Pupils’ copies do not hold them.

# %% [markdown] tags=["fr", "coding"]
# Pour vos élèves, mettez trois points, `...`, à la place du code : l’exercice reste « pas encore essayé » tant qu’ils n’ont rien écrit.
#
# ## Distribuer un carnet
# Les exercices de code se donnent dans un carnet. Vos élèves peuvent y lire tout ce qu’il contient : pour des questions, préférez `send()`.
#
# 1. Choisissez **Fichier**, **Nouveau**, **Notebook**.
# 2. Dans sa première cellule, écrivez `from workshop import *`.
# 3. Copiez les cellules de cette page qui vous servent, et ajoutez votre texte dans des cellules **Markdown**.
# 4. Donnez le fichier à vos élèves : ils le glissent dans la liste des fichiers de leur JupyterLab, et exécutent chaque cellule avec ▶.
#
# Sur un JupyterHub, ou dès qu’ils ont exécuté `join()` dans ce carnet, votre tableau de bord montre les fonctions qu’ils font vérifier.
#
# Les corrigés des pages sont dans le dossier `notebooks/corrected` de l’atelier que vous avez téléchargé. Les copies des élèves ne les contiennent pas.
