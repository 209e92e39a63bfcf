# %% [markdown] tags=["en"]
# # Counting heads

# %% [markdown] tags=["fr"]
# # Compter les têtes

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
exercise("heads")

# %% [markdown] tags=["en", "coding"]
# ## For coders: change and run
# Change a number in a cell. Guess what will happen, then press ▶ in the toolbar.
#
# Find five cards that have as many heads as can be.

# %% [markdown] tags=["fr", "coding"]
# ## Pour aller plus loin : modifie et exécute
# Change un nombre dans une cellule. Devine ce qui va se passer, puis clique sur ▶ dans la barre d’outils.
#
# Trouve cinq cartes qui ont le plus de têtes possible.

# %%
heads([38, 42, 64, 67])

# %% [markdown] tags=["en", "coding"]
# Count, then write your answer in place of the three dots.

# %% [markdown] tags=["fr", "coding"]
# Compte, puis écris ta réponse à la place des trois points.

# %% tags=["blank"]
exercise("heads", cards=[55, 10, 7]).check(...)

# %% tags=["corrected"]
exercise("heads", cards=[55, 10, 7]).check(11)

# %% [markdown] tags=["en", "coding"]
# ### Write the rule yourself
# Replace the three dots, so that the function returns the heads of any card. `card % 10` is the remainder of the division by 10.
#
# {{hints code_heads}}

# %% [markdown] tags=["fr", "coding"]
# ### Écris la règle toi-même
# Remplace les trois points, pour que la fonction renvoie les têtes de n’importe quelle carte. `carte % 10` est le reste de la division par 10.
#
# {{hints code_heads}}

# %% tags=["en"]
def my_heads(card):
    ...


exercise("code_heads").check(my_heads)

# %% tags=["fr"]
def mes_tetes(carte):
    ...


exercise("code_heads").check(mes_tetes)
