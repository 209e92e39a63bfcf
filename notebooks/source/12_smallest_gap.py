# %% [markdown] tags=["en"]
# # Smallest gap

# %% [markdown] tags=["fr"]
# # La plus petite différence

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
lesson("smallest_gap")

# %% [markdown] tags=["en"]
# **The rule.** When a card could go in several rows, it goes in the one whose last card is closest below it.

# %% [markdown] tags=["fr"]
# **La règle.** Quand une carte pourrait aller dans plusieurs rangées, elle va dans celle dont la dernière carte est la plus proche, en dessous d’elle.

# %% [markdown] tags=["en"]
# ## Your turn: work out a gap
# Right answers without help earn stars, and three stars finish a level.

# %% [markdown] tags=["fr"]
# ## À toi : calcule la différence
# Les bonnes réponses sans aide donnent des étoiles, et trois étoiles terminent un niveau.

# %% tags=["live"]
exercise("difference")

# %% [markdown] tags=["en"]
# ## Find the row

# %% [markdown] tags=["fr"]
# ## Trouve la rangée

# %% tags=["live"]
exercise("smallest_gap")

# %% [markdown] tags=["en", "coding"]
# ## Inquiry: which row gets the most cards?
# {{how}}
#
# Run this cell first. It makes a board of four rows, and names it `board`.

# %% [markdown] tags=["fr", "coding"]
# ## Enquête : quelle rangée attire le plus de cartes ?
# {{how}}
#
# Exécute d’abord cette cellule. `Board` fabrique une table de quatre rangées, et nous l’appelons `table`.

# %% tags=["en"]
board = Board(61, 27, 38, 22)
board

# %% tags=["fr"]
table = Board(61, 27, 38, 22)
table

# %% [markdown] tags=["en", "coding"]
# **Guess.** If you tried every card of the deck on this board, which row would get the most? And the fewest?
#
# **Run** the cell, and move the slider. At which numbers does the card change row? Below 22 something odd happens: that is for the next page.

# %% [markdown] tags=["fr", "coding"]
# **Devine.** Si tu essayais chaque carte du jeu sur cette table, quelle rangée en recevrait le plus ? Et le moins ?
#
# **Exécute** la cellule, et déplace le curseur. À quels nombres la carte change-t-elle de rangée ? En dessous de 22, il se passe une chose étrange : c’est pour la page suivante.

# %% tags=["en", "guess", "varies"]
from ipywidgets import interact

slider = interact(lambda card: board.place(card, take="A"), card=(1, 104))

# %% tags=["fr", "guess", "varies"]
from ipywidgets import interact

curseur = interact(lambda carte: table.place(carte, take="A"), carte=(1, 104))

# %% [markdown] tags=["en", "coding"]
# > **New in Python: `for`.** It is like Scratch’s *repeat*. The lines that are moved in under it run once for each card of the list.
#
# `board.row_for(card)` gives the row of a card. Which line will be the first to say `C`? Then put other cards in the list.

# %% [markdown] tags=["fr", "coding"]
# > **Nouveau en Python : `for`.** Il ressemble au *répéter* de Scratch. Les lignes décalées en dessous s’exécutent une fois pour chaque carte de la liste.
#
# `table.row_for(carte)` donne la rangée d’une carte. Quelle ligne sera la première à afficher `C` ? Ensuite, mets d’autres cartes dans la liste.

# %% tags=["en", "guess"]
for card in [30, 35, 37, 39, 60, 62]:
    print(card, board.row_for(card))

# %% tags=["fr", "guess"]
for carte in [30, 35, 37, 39, 60, 62]:
    print(carte, table.row_for(carte))

# %% [markdown] tags=["en", "coding"]
# **Look.** `paint_deck` runs that loop for the whole deck. Where does each colour start, and where does it stop? `None` means “no row”, and the four dark cards are refused: they are on the board.

# %% [markdown] tags=["fr", "coding"]
# **Observe.** `paint_deck` fait cette boucle pour tout le jeu. Où commence chaque couleur, et où s’arrête-t-elle ? `None` veut dire « aucune rangée », et les quatre cartes sombres sont refusées : elles sont déjà sur la table.

# %% tags=["en", "guess"]
paint_deck(board.row_for)

# %% tags=["fr", "guess"]
paint_deck(table.row_for)

# %% [markdown] tags=["en", "coding"]
# <details><summary>Why? Explain it first, then open this.</summary>
#
# The four ends cut the deck into slices. Each row gets the numbers from its own end up to the next end.
#
# Row D is squeezed between 22 and 27, and gets only 4 cards. Row B gets 10 and row C gets 22. Nothing stops row A before 104, so it gets 43. The 21 cards below 22 have no row at all.
#
# </details>

# %% [markdown] tags=["fr", "coding"]
# <details><summary>Pourquoi ? Explique d’abord, puis ouvre ici.</summary>
#
# Les quatre fins de rangée coupent le jeu en tranches. Chaque rangée attire les nombres qui vont de sa fin jusqu’à la fin suivante.
#
# La rangée D, coincée entre 22 et 27, n’attire que 4 cartes. La rangée B en attire 10, et la C en attire 22. Rien n’arrête la rangée A avant 104 : elle en attire 43. Les 21 cartes plus petites que 22 n’ont aucune rangée.
#
# </details>

# %% [markdown] tags=["coding"]
# {{challenge find_fair_board}}

# %% tags=["en", "blank"]
my_board = ...
exercise("find_fair_board").check(my_board)

# %% tags=["fr", "blank"]
ma_table = ...
exercise("find_fair_board").check(ma_table)

# %% tags=["en", "corrected"]
my_board = Board(1, 27, 53, 79)
exercise("find_fair_board").check(my_board)

# %% tags=["fr", "corrected"]
ma_table = Board(1, 27, 53, 79)
exercise("find_fair_board").check(ma_table)
