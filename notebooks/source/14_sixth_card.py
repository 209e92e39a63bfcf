# %% [markdown] tags=["en"]
# # The sixth card

# %% [markdown] tags=["fr"]
# # La sixième carte

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
lesson("sixth_card")

# %% [markdown] tags=["en"]
# ## Your turn
# Three right answers without help finish a level.

# %% [markdown] tags=["fr"]
# ## À toi
# Trois bonnes réponses sans aide terminent un niveau.

# %% tags=["live"]
exercise("sixth_card")

# %% [markdown] tags=["en"]
# ## Finished early? The safe card

# %% [markdown] tags=["fr"]
# ## Tu as fini ? La carte sûre

# %% tags=["live"]
exercise("safe_card")

# %% [markdown] tags=["en", "coding"]
# ## For coders: change and run
# Change a number in a cell. Guess what will happen, then press ▶ in the toolbar.
#
# 78 takes row A. Find a card that takes nothing.

# %% [markdown] tags=["fr", "coding"]
# ## Pour aller plus loin : modifie et exécute
# Change un nombre dans une cellule. Devine ce qui va se passer, puis clique sur ▶ dans la barre d’outils.
#
# Le 78 ramasse la rangée A. Trouve une carte qui ne ramasse rien.

# %%
Board([61, 65, 70, 71, 75], 27, [38, 42], 22).place(78)

# %% [markdown] tags=["en", "coding"]
# Who takes the row? Change one card, so that 90 takes it.

# %% [markdown] tags=["fr", "coding"]
# Qui ramasse la rangée ? Change une seule carte, pour que ce soit le 90.

# %%
Board([61, 65, 70, 71], 27, [38, 42], 22).place_all([90, 75, 80])

# %% [markdown] tags=["en", "coding"]
# Count, then write the heads that 78 takes in place of the three dots.

# %% [markdown] tags=["fr", "coding"]
# Compte, puis écris à la place des trois points les têtes que ramasse le 78.

# %% tags=["blank"]
question = exercise("sixth_card", board=Board([61, 65, 70, 71, 75], 27, 38, 22), card=78)
question.check(...)

# %% tags=["corrected"]
question = exercise("sixth_card", board=Board([61, 65, 70, 71, 75], 27, 38, 22), card=78)
question.check(9)
