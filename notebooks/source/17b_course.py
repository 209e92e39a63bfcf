# %% [markdown] tags=["en"]
# # Think before you play

# %% [markdown] tags=["fr"]
# # Réfléchir avant de jouer

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
lesson("strategy")

# %% [markdown] tags=["en"]
# ## The best card
# You can see the others’ cards. Which of yours takes the fewest heads?

# %% [markdown] tags=["fr"]
# ## La meilleure carte
# Tu vois les cartes des autres. Laquelle des tiennes ramasse le moins de têtes ?

# %% tags=["live"]
exercise("best_card")

# %% [markdown] tags=["en"]
# ## Planning ahead
# The best card now is not always the best in the end. Choose the order of your cards.

# %% [markdown] tags=["fr"]
# ## Prévoir ses coups
# La meilleure carte tout de suite n’est pas toujours la meilleure à la fin. Choisis l’ordre de tes cartes.

# %% tags=["live"]
exercise("plan")

# %% [markdown] tags=["en"]
# ## What are the chances?
# In a real game, the others’ cards are hidden. Think of those that could come out.

# %% [markdown] tags=["fr"]
# ## Sûr, possible ou impossible ?
# Dans une vraie partie, les cartes des autres sont cachées. Pense à celles qui peuvent sortir.

# %% tags=["live"]
exercise("chances")

# %% [markdown] tags=["en", "coding"]
# **For coders.** On [page 12](page:solver), you write a program that finds the best plan.

# %% [markdown] tags=["fr", "coding"]
# **Pour aller plus loin.** À la [page 12](page:solver), tu écris un programme qui trouve le meilleur plan.
