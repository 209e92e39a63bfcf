# %% [markdown] tags=["en"]
# # For the leader: the 15 minutes

# %% [markdown] tags=["fr"]
# # Pour le meneur : les 15 minutes

# %% [markdown] tags=["en", "coding"]
# [Read the guide](facilitator_guide.md) first: it takes five minutes. For the days after, there are five lessons in [the pack to print](print/pack.en.pdf).

# %% [markdown] tags=["fr", "coding"]
# [Lisez d’abord le guide](facilitator_guide.fr.md) : cinq minutes suffisent. Pour la suite, cinq séances sont dans [le dossier à imprimer](print/pack.fr.pdf).

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
lesson("first_game")

# %% [markdown] tags=["en"]
# The right arrow, or a remote, is all it takes. The button at the top right fills the projector, and **Notes** shows what to say. After a reload, you go on where you were.

# %% [markdown] tags=["fr"]
# La flèche droite, ou une télécommande, suffit pour avancer. Le bouton en haut à droite passe en plein écran, et **Notes** affiche ce qu’il faut dire. Si la page est rechargée, vous reprenez où vous en étiez.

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
