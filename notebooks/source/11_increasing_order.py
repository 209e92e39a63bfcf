# %% [markdown] tags=["en"]
# # Increasing order

# %% [markdown] tags=["fr"]
# # Valeurs croissantes

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
lesson("increasing_order")

# %% [markdown] tags=["en"]
# ## Your turn: smaller or larger?
# Three right answers without help finish a level.

# %% [markdown] tags=["fr"]
# ## À toi : plus petit ou plus grand ?
# Trois bonnes réponses sans aide terminent un niveau.

# %% tags=["live"]
exercise("compare")

# %% [markdown] tags=["en"]
# ## Put them in order

# %% [markdown] tags=["fr"]
# ## Range les cartes

# %% tags=["live"]
exercise("increasing_order")

# %% [markdown] tags=["en", "coding"]
# ## For coders: change and run
# Change a number in a cell. Guess what will happen, then press ▶ in the toolbar.
#
# Here are four rows. Add a card to one of them. What happens if the row does not go up?

# %% [markdown] tags=["fr", "coding"]
# ## Pour aller plus loin : modifie et exécute
# Change un nombre dans une cellule. Devine ce qui va se passer, puis clique sur ▶ dans la barre d’outils.
#
# Voici quatre rangées. Ajoute une carte à l’une d’elles. Que se passe-t-il si la rangée ne monte pas ?

# %%
Board(61, 27, [38, 42], 22)

# %% [markdown] tags=["en", "coding"]
# Place a card. Try 23, then 26.

# %% [markdown] tags=["fr", "coding"]
# Pose une carte. Essaie 23, puis 26.

# %%
Board(61, 27, [38, 42], 22).place(25)

# %% [markdown] tags=["en", "coding"]
# In which order are these cards placed?

# %% [markdown] tags=["fr", "coding"]
# Dans quel ordre pose-t-on ces cartes ?

# %%
sorted([65, 42, 70, 71])

# %% [markdown] tags=["en", "coding"]
# Questions with smaller numbers: `up_to` can be 30, 60 or 104.

# %% [markdown] tags=["fr", "coding"]
# Des questions avec de plus petits nombres : `up_to` peut valoir 30, 60 ou 104.

# %%
exercise("increasing_order", seed=1, up_to=30)
