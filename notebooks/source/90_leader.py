# %% [markdown] tags=["en"]
# # For the leader

# %% [markdown] tags=["fr"]
# # Pour le meneur

# %% [markdown] tags=["en", "coding"]
# [Read the guide](facilitator_guide.md) first: it takes five minutes.

# %% [markdown] tags=["fr", "coding"]
# [Lisez d’abord le guide](facilitator_guide.fr.md) : cinq minutes suffisent.

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
lesson("cards")

# %% [markdown] tags=["en"]
# ## Minutes 2 to 15: the first game
# Move on with **Next**, the arrow keys or a remote. **Notes** shows what to say.

# %% [markdown] tags=["fr"]
# ## De la minute 2 à la minute 15 : la première partie
# Avancez avec **Suite**, les flèches du clavier ou une télécommande. **Notes** affiche ce qu’il faut dire.

# %% tags=["live"]
lesson("first_game")

# %% [markdown] tags=["en"]
# ## The second game, with real cards
# The children play, and you go round. The referee places the cards and keeps the score.

# %% [markdown] tags=["fr"]
# ## La deuxième partie, avec les vraies cartes
# Les enfants jouent, et vous circulez. L’arbitre pose les cartes et tient les scores.

# %% tags=["live"]
referee()

# %% [markdown] tags=["en"]
# ## With a screen for each child
# On a JupyterHub, the dashboard opens by itself. Elsewhere, run `python start.py class` first.

# %% [markdown] tags=["fr"]
# ## Avec un écran par enfant
# Sur un JupyterHub, le tableau de bord s’ouvre tout seul. Ailleurs, lancez d’abord `python start.py class`.

# %% tags=["live"]
dashboard()
