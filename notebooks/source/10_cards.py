# %% [markdown] tags=["en"]
# # The cards

# %% [markdown] tags=["fr"]
# # Les cartes

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
lesson("cards")

# %% [markdown] tags=["en"]
# ## Which family is the largest?
# Bull heads are penalties: nobody wants them! Luckily, most cards have only one.

# %% [markdown] tags=["fr"]
# ## Quelle famille est la plus grande ?
# Les têtes de bœuf sont des pénalités : personne n’en veut ! Heureusement, la plupart des cartes n’en ont qu’une.

# %% [markdown]
# {{families}}

# %% [markdown] tags=["en", "coding"]
# ## For coders: change and run
# Change a number in a cell. Guess what will happen, then press ▶ in the toolbar.
#
# How many heads does this card have?

# %% [markdown] tags=["fr", "coding"]
# ## Pour aller plus loin : modifie et exécute
# Change un nombre dans une cellule. Devine ce qui va se passer, puis clique sur ▶ dans la barre d’outils.
#
# Combien de têtes a cette carte ?

# %%
heads(55)

# %% [markdown] tags=["en", "coding"]
# And the whole deck, from 1 to 104?

# %% [markdown] tags=["fr", "coding"]
# Et tout le jeu, de 1 à 104 ?

# %%
heads(range(1, 105))
