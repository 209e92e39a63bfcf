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

# %%
def distance(a, b):
    return b - a


exercise("code", cases=[((38, 42), 4), ((7, 10), 3), ((71, 17), 54)]).check(distance)

# %% [markdown] tags=["en", "coding"]
# For your pupils, put three dots, `...`, in place of the code: they read “Not tried yet” until they write something.
#
# ## Hand it out
# 1. Choose **File**, **New**, **Notebook**.
# 2. In its first cell, write `from workshop import *`.
# 3. Copy the cells that you want from this page, and add your text in **Markdown** cells.
# 4. Give the file to your pupils, who drag it into the file list of their JupyterLab, and run each cell with ▶.
#
# On a JupyterHub, or once they have run `join()` in that notebook, your dashboard shows the functions that they check.
#
# The corrected pages 3, 4, 5, 9 and 11 are in the folder `notebooks/corrected` of the kit that you downloaded. Pupils’ copies do not hold them.

# %% [markdown] tags=["fr", "coding"]
# Pour vos élèves, mettez trois points, `...`, à la place du code : l’exercice reste « pas encore essayé » tant qu’ils n’ont rien écrit.
#
# ## Distribuer la leçon
# 1. Choisissez **Fichier**, **Nouveau**, **Notebook**.
# 2. Dans sa première cellule, écrivez `from workshop import *`.
# 3. Copiez les cellules de cette page qui vous servent, et ajoutez votre texte dans des cellules **Markdown**.
# 4. Donnez le fichier à vos élèves : ils le glissent dans la liste des fichiers de leur JupyterLab, et exécutent chaque cellule avec ▶.
#
# Sur un JupyterHub, ou dès qu’ils ont exécuté `join()` dans ce carnet, votre tableau de bord montre les fonctions qu’ils font vérifier.
#
# Les corrigés des pages 3, 4, 5, 9 et 11 sont dans le dossier `notebooks/corrected` de l’atelier que vous avez téléchargé. Les copies des élèves ne les contiennent pas.
