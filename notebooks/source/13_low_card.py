# %% [markdown] tags=["en"]
# # The low card

# %% [markdown] tags=["fr"]
# # La carte faible

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
lesson("low_card")

# %% [markdown] tags=["en"]
# **The rule.** A card that is lower than the end of every row is a *low card*. Its player takes the row of their choice, and the card starts that row again.

# %% [markdown] tags=["fr"]
# **La règle.** Une carte plus petite que la fin de chaque rangée est une *carte faible*. Son joueur ramasse la rangée de son choix, et sa carte recommence cette rangée.

# %% [markdown] tags=["en"]
# ## Your turn
# Right answers without help earn stars, and three stars finish a level.

# %% [markdown] tags=["fr"]
# ## À toi
# Les bonnes réponses sans aide donnent des étoiles, et trois étoiles terminent un niveau.

# %% tags=["live"]
exercise("low_card")

# %% [markdown] tags=["en", "coding"]
# ## Inquiry: how often is a card low?
# {{how}}
#
# > **New in Python: `if`.** It is Scratch’s *if … then*. The lines that are moved in under it run only when its test is true; those under `else` run when it is not.
#
# A low card has no row, so `row_for` gives `None`. What will this cell say? Then find a card that gets the other sentence.

# %% [markdown] tags=["fr", "coding"]
# ## Enquête : une carte est-elle souvent faible ?
# {{how}}
#
# > **Nouveau en Python : `if`.** C’est le *si … alors* de Scratch. Les lignes décalées en dessous ne s’exécutent que si son test est vrai. Sinon, c’est au tour de celles de `else`.
#
# Une carte faible n’a pas de rangée : `row_for` donne `None`. Que va dire cette cellule ? Cherche ensuite une carte qui fait dire l’autre phrase.

# %% tags=["en", "guess"]
board = Board(61, 27, 38, 22)
card = 15
if board.row_for(card) is None:
    print("Too low: take a row!")
else:
    print("It has a row.")

# %% tags=["fr", "guess"]
table = Board(61, 27, 38, 22)
carte = 15
if table.row_for(carte) is None:
    print("Trop faible : ramasse une rangée !")
else:
    print("Elle a sa rangée.")

# %% [markdown] tags=["en", "coding"]
# **Guess.** Deal a new board of four cards, and one card for you. In 1,000 such deals, how many times is your card low?
#
# **Run** the cell a few times. `low = low + 1` is Scratch’s *change low by 1*.

# %% [markdown] tags=["fr", "coding"]
# **Devine.** On tire quatre cartes pour la table, et une pour toi. Sur 1 000 tirages, combien de fois ta carte est-elle faible ?
#
# **Exécute** la cellule plusieurs fois. `faibles = faibles + 1` est le *ajouter 1 à faibles* de Scratch.

# %% tags=["en", "guess", "varies"]
from random import sample

low = 0
for deal in range(1000):
    a, b, c, d, card = sample(range(1, 105), 5)
    board = Board(a, b, c, d)
    if board.row_for(card) is None:
        low = low + 1
low

# %% tags=["fr", "guess", "varies"]
from random import sample

faibles = 0
for tirage in range(1000):
    a, b, c, d, carte = sample(range(1, 105), 5)
    table = Board(a, b, c, d)
    if table.row_for(carte) is None:
        faibles = faibles + 1
faibles

# %% [markdown] tags=["en", "coding"]
# **Look.** That is once in how many? Now play with only the cards from 1 to 10: write 11 in place of 105. Does the count go up, or down?

# %% [markdown] tags=["fr", "coding"]
# **Observe.** C’est une fois sur combien ? Joue maintenant avec les seules cartes de 1 à 10 : écris 11 à la place de 105. Le compte monte-t-il, ou baisse-t-il ?

# %% [markdown] tags=["en", "coding"]
# <details><summary>Why? Explain it first, then open this.</summary>
#
# Five cards are dealt: four for the board, and yours. One of the five is the lowest, and each has the same chance of being that one.
#
# So yours is low once in 5, or about 200 times in 1,000. The size of the deck makes no difference!
#
# </details>

# %% [markdown] tags=["fr", "coding"]
# <details><summary>Pourquoi ? Explique d’abord, puis ouvre ici.</summary>
#
# On tire cinq cartes : quatre pour la table, et la tienne. L’une des cinq est la plus petite, et chacune a la même chance de l’être.
#
# La tienne est donc faible une fois sur 5, soit environ 200 fois sur 1 000. La taille du jeu n’y change rien !
#
# </details>

# %% [markdown] tags=["coding"]
# {{challenge find_low_cards}}

# %% tags=["en", "blank"]
board = Board([12, 45], [8, 30, 52], 61, [40, 77])
low = 0
for card in range(1, 105):
    if card not in board.cards:
        ...

exercise("find_low_cards").check(low)

# %% tags=["fr", "blank"]
table = Board([12, 45], [8, 30, 52], 61, [40, 77])
faibles = 0
for carte in range(1, 105):
    if carte not in table.cards:
        ...

exercise("find_low_cards").check(faibles)

# %% tags=["en", "corrected"]
board = Board([12, 45], [8, 30, 52], 61, [40, 77])
low = 0
for card in range(1, 105):
    if card not in board.cards:
        if board.row_for(card) is None:
            low = low + 1

exercise("find_low_cards").check(low)

# %% tags=["fr", "corrected"]
table = Board([12, 45], [8, 30, 52], 61, [40, 77])
faibles = 0
for carte in range(1, 105):
    if carte not in table.cards:
        if table.row_for(carte) is None:
            faibles = faibles + 1

exercise("find_low_cards").check(faibles)
