# %% [markdown] tags=["en"]
# # A full game

# %% [markdown] tags=["fr"]
# # Une partie

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
play()

# %% [markdown] tags=["en", "coding"]
# ## For coders: change and run
# Change a number in a cell. Guess what will happen, then press ▶ in the toolbar.
#
# A game can also start from a cell. Another `seed` gives other cards.

# %% [markdown] tags=["fr", "coding"]
# ## Pour aller plus loin : modifie et exécute
# Change un nombre dans une cellule. Devine ce qui va se passer, puis clique sur ▶ dans la barre d’outils.
#
# Une partie peut aussi commencer dans une cellule. Avec un autre nombre après `seed`, tu auras d’autres cartes.

# %% tags=["en"]
game = Game("Blue", bots.greedy, bots.random, hand_size=6, rounds=1, seed=1)
play(game)

# %% tags=["fr"]
partie = Game("Bleu", bots.greedy, bots.random, hand_size=6, rounds=1, seed=1)
play(partie)

# %% [markdown] tags=["en", "coding"]
# Play your lowest card from here, and watch the board above.

# %% [markdown] tags=["fr", "coding"]
# Joue ta plus petite carte depuis cette cellule, et regarde la table au-dessus.

# %% tags=["en"]
game.play(min(game.hand()))
game.waiting_for

# %% tags=["fr"]
partie.play(min(partie.hand()))
partie.waiting_for

# %% [markdown] tags=["en", "coding"]
# Changed your mind?

# %% [markdown] tags=["fr", "coding"]
# Tu as changé d’avis ?

# %% tags=["en"]
game.undo()
game.hand()

# %% tags=["fr"]
partie.undo()
partie.hand()
