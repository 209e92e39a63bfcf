# %% [markdown] tags=["en"]
# # Strategy

# %% [markdown] tags=["fr"]
# # Stratégie

# %% tags=["live"]
from workshop import *

set_language("en")

# %% [markdown] tags=["en"]
# ## Which cards cost most?
# Predict first. Then the computer plays thousands of rounds, and you see who was right.

# %% [markdown] tags=["fr"]
# ## Quelles cartes coûtent le plus cher ?
# Fais d’abord ta prédiction. Ensuite, l’ordinateur joue des milliers de manches, et tu vois qui avait raison.

# %% tags=["live"]
experiment("costly_cards")

# %% [markdown] tags=["en"]
# ## Low cards: early or late?
# After your prediction, move the sliders. Does the answer hold against better players?

# %% [markdown] tags=["fr"]
# ## Les petites cartes : tôt ou tard ?
# Après ta prédiction, déplace les curseurs. La réponse tient-elle contre de meilleurs joueurs ?

# %% tags=["live"]
experiment("low_cards")

# %% [markdown] tags=["en"]
# ## Which row should you take?
# The expert bot tries all four rows, and imagines the end of the round for each.

# %% [markdown] tags=["fr"]
# ## Quelle rangée ramasser ?
# Le robot expert essaie les quatre rangées, et imagine la fin de la manche pour chacune.

# %% tags=["live"]
experiment("cheapest_row")

# %% [markdown] tags=["en"]
# ## What do more players change?
# Think of all the cards that can land before yours.

# %% [markdown] tags=["fr"]
# ## Et avec plus de joueurs ?
# Pense à toutes les cartes qui peuvent se poser avant la tienne.

# %% tags=["live"]
experiment("more_players")

# %% [markdown] tags=["en"]
# ## How much is luck?
# Your friend has just beaten you. Is that enough to say who plays better?

# %% [markdown] tags=["fr"]
# ## Quelle est la part du hasard ?
# Ton amie vient de te battre. Cela suffit-il pour dire qui joue le mieux ?

# %% tags=["live"]
experiment("luck")

# %% [markdown] tags=["en"]
# ## Over to you
# Choose one thing that surprised you, and try to explain it with real cards. Then try it out in [a game](page:game)!

# %% [markdown] tags=["fr"]
# ## À toi de jouer
# Choisis un résultat qui t’étonne, et essaie de l’expliquer avec de vraies cartes. Puis mets-le à l’épreuve dans [une partie](page:game) !
