# %% [markdown] tags=["en"]
# # The low card

# %% [markdown] tags=["fr"]
# # La carte faible

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
lesson("low_card")

# %% [markdown] tags=["en"]
# ## Your turn
# Three right answers without help finish a level.

# %% [markdown] tags=["fr"]
# ## À toi
# Trois bonnes réponses sans aide terminent un niveau.

# %% tags=["live"]
exercise("low_card")

# %% [markdown] tags=["en", "coding"]
# ## For coders: change and run
# Change a number in a cell. Guess what will happen, then press ▶ in the toolbar.
#
# The 2 takes row C. Try `"A"`, `"B"` and `"D"`. Which is the cheapest?

# %% [markdown] tags=["fr", "coding"]
# ## Pour aller plus loin : modifie et exécute
# Change un nombre dans une cellule. Devine ce qui va se passer, puis clique sur ▶ dans la barre d’outils.
#
# Le 2 ramasse la rangée C. Essaie `"A"`, `"B"` et `"D"`. Laquelle coûte le moins cher ?

# %% tags=["en"]
board = Board([61, 65, 70, 71], 27, [38, 42, 64, 67], 22)
board.place(2, take="C")

# %% tags=["fr"]
table = Board([61, 65, 70, 71], 27, [38, 42, 64, 67], 22)
table.place(2, take="C")

# %% [markdown] tags=["en", "coding"]
# A low card changes the rows for the others. Where does 30 go if the 2 takes row D?

# %% [markdown] tags=["fr", "coding"]
# Une carte faible change les rangées pour les autres. Où va le 30 si le 2 ramasse la rangée D ?

# %%
Board(61, 27, 38, 22).place_all([30, 2], take="B")

# %% [markdown] tags=["en", "coding"]
# ### Find the row in Python
# Return `"A"`, `"B"`, `"C"` or `"D"`, or `None` for a low card. `board["A"][-1]` is the last card of row A.
#
# {{hints code_row}}

# %% [markdown] tags=["fr", "coding"]
# ### Trouve la rangée en Python
# Renvoie `"A"`, `"B"`, `"C"` ou `"D"`, ou bien `None` pour une carte faible. `table["A"][-1]` est la dernière carte de la rangée A.
#
# {{hints code_row}}

# %% tags=["en"]
def my_row(board, card):
    ...


exercise("code_row").check(my_row)

# %% tags=["fr"]
def ma_rangee(table, carte):
    ...


exercise("code_row").check(ma_rangee)
