# %% [markdown] tags=["en"]
# # Smallest gap

# %% [markdown] tags=["fr"]
# # La plus petite différence

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
lesson("smallest_gap")

# %% [markdown] tags=["en"]
# ## Your turn: work out a gap
# Three right answers without help finish a level.

# %% [markdown] tags=["fr"]
# ## À toi : calcule la différence
# Trois bonnes réponses sans aide terminent un niveau.

# %% tags=["live"]
exercise("difference")

# %% [markdown] tags=["en"]
# ## Find the row

# %% [markdown] tags=["fr"]
# ## Trouve la rangée

# %% tags=["live"]
exercise("smallest_gap")

# %% [markdown] tags=["en", "coding"]
# ## For coders: change and run
# Change a number in a cell. Guess what will happen, then press ▶ in the toolbar.
#
# Find a card that goes in row B.

# %% [markdown] tags=["fr", "coding"]
# ## Pour aller plus loin : modifie et exécute
# Change un nombre dans une cellule. Devine ce qui va se passer, puis clique sur ▶ dans la barre d’outils.
#
# Trouve une carte qui va dans la rangée B.

# %%
Board(61, 27, 38, 22).place(59)

# %% [markdown] tags=["en", "coding"]
# Here is a whole turn. Can you make the four cards go in four different rows?

# %% [markdown] tags=["fr", "coding"]
# Voici un tour entier. Peux-tu envoyer les quatre cartes dans quatre rangées différentes ?

# %%
Board(61, 27, 38, 22).place_all([65, 42, 70, 71])

# %% [markdown] tags=["en", "coding"]
# Make up a question for your neighbour.

# %% [markdown] tags=["fr", "coding"]
# Invente une question pour ton voisin ou ta voisine.

# %%
exercise("smallest_gap", board=Board(15, 80, 43, 52), card=50)
