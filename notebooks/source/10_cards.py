# %% [markdown] tags=["en"]
# # The cards

# %% [markdown] tags=["fr"]
# # Les cartes

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
lesson("cards")

# %% [markdown] tags=["en"]
# **The rule.** There are 104 cards, numbered from 1 to 104, and each has 1, 2, 3, 5 or 7 bull heads. Whoever takes the fewest heads wins.

# %% [markdown] tags=["fr"]
# **La règle.** Il y a 104 cartes, numérotées de 1 à 104, et chacune porte 1, 2, 3, 5 ou 7 têtes de bœuf. Qui ramasse le moins de têtes gagne.

# %% [markdown] tags=["en"]
# ## Which family is the largest?
# Bull heads are penalties: nobody wants them! Luckily, most cards have only one.

# %% [markdown] tags=["fr"]
# ## Quelle famille est la plus grande ?
# Les têtes de bœuf sont des pénalités : personne n’en veut ! Heureusement, la plupart des cartes n’en ont qu’une.

# %% [markdown]
# {{families}}

# %% [markdown] tags=["en", "coding"]
# ## Inquiry: why is 55 alone?
# The grey boxes below are *cells* of Python. {{how}}
#
# > **New in Python: a call.** `heads(55)` is like a round block in Scratch: its name, then what you give it, in brackets. It answers with a number.
#
# Try it, then put another card in place of 55.

# %% [markdown] tags=["fr", "coding"]
# ## Enquête : pourquoi le 55 est-il seul ?
# Les cases grises ci-dessous sont des *cellules* de Python. {{how}}
#
# > **Nouveau en Python : un appel.** `heads(55)` ressemble à un bloc arrondi de Scratch : son nom (*heads* veut dire « têtes »), puis ce que tu lui donnes, entre parenthèses. Il répond par un nombre.
#
# Essaie, puis mets une autre carte à la place du 55.

# %% tags=["guess"]
heads(55)

# %% [markdown] tags=["en", "coding"]
# `paint_deck` asks a question of every card, and paints the answers. Can you find two columns, and a diagonal?

# %% [markdown] tags=["fr", "coding"]
# `paint_deck` pose une question à chaque carte, et peint les réponses. Vois-tu deux colonnes, et une diagonale ?

# %% tags=["guess"]
paint_deck(heads)

# %% [markdown] tags=["en", "coding"]
# Now paint with a question of your own. Read the next cell as: “for each card, is the remainder of its division by 11 equal to 0?” The sign `%` is Scratch’s *mod*.
#
# **Guess.** 8 cards have 5 heads. Will this cell paint 8 cards too, or more, or fewer? Then **run** it.
#
# **Look.** Try 10 and 5 in place of 11. Which card is painted both by 11 and by 5?

# %% [markdown] tags=["fr", "coding"]
# Peins maintenant avec ta propre question. La cellule suivante se lit : « pour chaque carte, le reste de sa division par 11 est-il égal à 0 ? » Le signe `%` est le *modulo* de Scratch. `True` veut dire « vrai », et `False` « faux ».
#
# **Devine.** Il y a 8 cartes à 5 têtes. Cette cellule va-t-elle en peindre 8 aussi, ou plus, ou moins ? Ensuite, **exécute**-la.
#
# **Observe.** Essaie 10 et 5 à la place de 11. Quelle carte est peinte à la fois par 11 et par 5 ?

# %% tags=["en", "guess"]
paint_deck(lambda card: card % 11 == 0)

# %% tags=["fr", "guess"]
paint_deck(lambda carte: carte % 11 == 0)

# %% [markdown] tags=["en", "coding"]
# <details><summary>Why? Explain it first, then open this.</summary>
#
# Adding 10 moves you one line down, so the numbers that end in 5 or in 0 make two columns. Adding 11 moves you one line down and one place to the right: a diagonal, of 9 cards.
#
# The diagonal crosses a column only once, at 55. That card is in two families, and has the heads of both: 5 + 2 = 7. The next multiple of both 5 and 11 is 110, but the deck stops at 104!
#
# </details>

# %% [markdown] tags=["fr", "coding"]
# <details><summary>Pourquoi ? Explique d’abord, puis ouvre ici.</summary>
#
# Ajouter 10 fait descendre d’une ligne : les nombres qui finissent par 5 ou par 0 forment donc deux colonnes. Ajouter 11 fait descendre d’une ligne et avancer d’une case : c’est une diagonale, de 9 cartes.
#
# La diagonale ne croise une colonne qu’une seule fois, au 55. Cette carte est dans deux familles, et porte les têtes des deux, soit 5 + 2 = 7. Le multiple suivant de 5 et de 11 serait 110, mais le jeu s’arrête à 104 !
#
# </details>

# %% [markdown] tags=["coding"]
# {{challenge find_diagonal}}

# %% tags=["blank"]
exercise("find_diagonal").check(...)

# %% tags=["corrected"]
exercise("find_diagonal").check(9)
