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
# **The rule.** A row always goes up: a card is placed at the end of a row, after a lower card. In each turn, the lowest card is placed first.

# %% [markdown] tags=["fr"]
# **La règle.** Une rangée monte toujours : une carte se pose au bout d’une rangée, après une carte plus petite. À chaque tour, on pose d’abord la plus petite carte.

# %% [markdown] tags=["en"]
# ## Your turn: smaller or larger?
# Right answers without help earn stars, and three stars finish a level.

# %% [markdown] tags=["fr"]
# ## À toi : plus petit ou plus grand ?
# Les bonnes réponses sans aide donnent des étoiles, et trois étoiles terminent un niveau.

# %% tags=["live"]
exercise("compare")

# %% [markdown] tags=["en"]
# ## Put them in order

# %% [markdown] tags=["fr"]
# ## Range les cartes

# %% tags=["live"]
exercise("increasing_order")

# %% [markdown] tags=["en", "coding"]
# ## Inquiry: in order, by luck?
# {{how}}
#
# > **New in Python: a list.** Square brackets hold several values in order, like a list in Scratch. `cards = …` gives the list a name, and `sorted(cards)` puts it in increasing order.
#
# In which order are these four cards placed? Say it, then run the cell.

# %% [markdown] tags=["fr", "coding"]
# ## Enquête : dans l’ordre, par hasard ?
# {{how}}
#
# > **Nouveau en Python : une liste.** Des crochets gardent plusieurs valeurs à la suite, comme une liste de Scratch. `cartes = …` donne un nom à la liste, et `sorted(cartes)` la range dans l’ordre croissant.
#
# Dans quel ordre pose-t-on ces quatre cartes ? Dis-le, puis exécute la cellule.

# %% tags=["en", "guess"]
cards = [65, 42, 71, 70]
sorted(cards)

# %% tags=["fr", "guess"]
cartes = [65, 42, 71, 70]
sorted(cartes)

# %% [markdown] tags=["en", "coding"]
# **Guess.** You deal four cards. How often do they come out already in increasing order: once in 2, once in 4, once in 10, or less often still?
#
# **Run** this cell ten times, with Ctrl + Enter. `sample` draws 4 of the cards from 1 to 104 (a `range` stops just before its last number). `==` asks “is it equal?”. Do you ever get `True`?

# %% [markdown] tags=["fr", "coding"]
# **Devine.** Tu tires quatre cartes. Sortent-elles souvent déjà dans l’ordre croissant : une fois sur 2, une fois sur 4, une fois sur 10, ou moins encore ?
#
# **Exécute** cette cellule dix fois, avec Ctrl + Entrée. `sample` tire 4 cartes entre 1 et 104 (un `range` s’arrête juste avant son dernier nombre). `==` demande « est-ce égal ? ». Obtiens-tu parfois `True`, « vrai » ?

# %% tags=["en", "guess", "varies"]
from random import sample

cards = sample(range(1, 105), 4)
print(cards)
cards == sorted(cards)

# %% tags=["fr", "guess", "varies"]
from random import sample

cartes = sample(range(1, 105), 4)
print(cartes)
cartes == sorted(cartes)

# %% [markdown] tags=["en", "coding"]
# That is slow work! This cell deals 1,000 times, and counts the deals that are in order. You will meet its `for` on the next page.
#
# **Look.** Run it a few times. Around which number does the count stay? So it is once in how many?

# %% [markdown] tags=["fr", "coding"]
# C’est long ! Cette cellule fait 1 000 tirages, et compte ceux qui sont dans l’ordre. Tu découvriras son `for` à la page suivante.
#
# **Observe.** Exécute-la plusieurs fois. Autour de quel nombre le résultat reste-t-il ? C’est donc une fois sur combien ?

# %% tags=["en", "guess", "varies"]
deals = [sample(range(1, 105), 4) for deal in range(1000)]
sum(cards == sorted(cards) for cards in deals)

# %% tags=["fr", "guess", "varies"]
tirages = [sample(range(1, 105), 4) for tirage in range(1000)]
sum(cartes == sorted(cartes) for cartes in tirages)

# %% [markdown] tags=["en", "coding"]
# <details><summary>Why? Explain it first, then open this.</summary>
#
# Any of the four cards can come first, any of the three others second, and either of the last two third. That makes 4 × 3 × 2 × 1 = 24 orders, each as likely as the others.
#
# Only one of them goes up. So it happens once in 24, or about 42 times in 1,000.
#
# </details>

# %% [markdown] tags=["fr", "coding"]
# <details><summary>Pourquoi ? Explique d’abord, puis ouvre ici.</summary>
#
# Chacune des quatre cartes peut sortir en premier, chacune des trois autres en deuxième, et chacune des deux dernières en troisième. Cela fait 4 × 3 × 2 × 1 = 24 ordres, qui ont tous la même chance.
#
# Un seul est croissant. Il sort donc une fois sur 24, soit environ 42 fois sur 1 000.
#
# </details>

# %% [markdown] tags=["coding"]
# {{challenge find_orders}}

# %% tags=["blank"]
exercise("find_orders").check([[7, 25, 40], [7, 40, 25], ...])

# %% tags=["corrected"]
exercise("find_orders").check([[7, 25, 40], [7, 40, 25], [25, 7, 40], [25, 40, 7], [40, 7, 25], [40, 25, 7]])
