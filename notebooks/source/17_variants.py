# %% [markdown] tags=["en"]
# # Variants
# ## Known cards
# With three players we keep only the cards from 1 to 34, and with four, from 1 to 44. So every card is in play!

# %% [markdown] tags=["fr"]
# # Variantes
# ## Toutes les cartes sont connues
# À trois joueurs, on ne garde que les cartes de 1 à 34 ; à quatre, de 1 à 44. Toutes les cartes sont donc en jeu !

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
play("known_cards")

# %% [markdown] tags=["en"]
# ### Can you be sure?
# 1. Play three turns. Then choose a card in your head, and find its row.
# 2. Which numbers lie between the end of that row and your card?
# 3. Press **Cards**. Are those numbers gone, or in your own hand?
# 4. If they all are, nobody can slip in before you. If the row has room too, you can often be *sure* that your card is safe!
#
# Press **Coach** to check. With all 104 cards you can seldom be so sure: why?

# %% [markdown] tags=["fr"]
# ### Peux-tu être sûr de ton coup ?
# 1. Joue trois tours. Choisis ensuite une carte dans ta tête, et trouve sa rangée.
# 2. Quels nombres se trouvent entre la fin de cette rangée et ta carte ?
# 3. Touche **Cartes**. Ces nombres sont-ils déjà sortis, ou dans ta main ?
# 4. Si oui, personne ne peut se glisser avant toi. S’il reste aussi de la place, tu peux souvent être *certain* de ne rien ramasser !
#
# Vérifie avec **Conseil**. Avec les 104 cartes, c’est bien plus rare : pourquoi ?

# %% [markdown] tags=["en"]
# ## Pick your cards
# All the cards lie face up, and players pick in turn. Which hand is a good one: low cards, high cards, numbers that follow each other, or a bit of everything? Make a guess, then try it.

# %% [markdown] tags=["fr"]
# ## Chacun choisit ses cartes
# Toutes les cartes sont visibles, et l’on se sert à tour de rôle. Qu’est-ce qu’une bonne main : des petites cartes, des grandes, des nombres qui se suivent, un peu de tout ? Fais un pari, puis essaie.

# %% tags=["live"]
play("draft")

# %% [markdown] tags=["en"]
# ## Junior
# For the youngest, with no numbers. Put your card in a stable where one of its animals is missing. Whoever brings in the sixth animal wins the stable. This time, the most wins!
#
# To change the players, choose **Junior** on [page 6](page:game). The other two variants are there too.

# %% [markdown] tags=["fr"]
# ## Junior
# Pour les plus jeunes, sans nombres. Pose ta carte dans une étable où il manque un de ses animaux. Qui amène le sixième animal gagne l’étable. Cette fois, il en faut le plus possible !
#
# Pour changer les joueurs, choisis **Junior** à la [page 6](page:game). Les deux autres variantes y sont aussi.

# %% tags=["live"]
play("junior")

# %% [markdown] tags=["en", "coding"]
# ## For coders: change and run
# Change a number in a cell. Guess what will happen, then press ▶ in the toolbar.
#
# This bot always picks the lowest card. How many heads does it take in 20 rounds? Change `min` to `max`: is that a better hand?

# %% [markdown] tags=["fr", "coding"]
# ## Pour aller plus loin : modifie et exécute
# Change un nombre dans une cellule. Devine ce qui va se passer, puis clique sur ▶ dans la barre d’outils.
#
# Ce robot prend toujours la plus petite carte. Combien de têtes ramasse-t-il en 20 manches ? Remplace `min` par `max` : sa main est-elle meilleure ?

# %% tags=["en"]
def picker(view):
    return bots.greedy(view)


picker.pick = lambda view: min(view.pool)

game = Game(picker, bots.random, bots.random, variant="draft", rounds=20, seed=1)
while game.phase != "game_over":
    game.next_round()
game.scores["picker"]

# %% tags=["fr"]
def essai(vue):
    return bots.greedy(vue)


essai.pick = lambda vue: min(vue.pool)

partie = Game(essai, bots.random, bots.random, variant="draft", rounds=20, seed=1)
while partie.phase != "game_over":
    partie.next_round()
partie.scores["essai"]
