# %% [markdown] tags=["en"]
# # Counting heads

# %% [markdown] tags=["fr"]
# # Compter les têtes

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
exercise("heads")

# %% [markdown] tags=["en"]
# **The rule.** 55 has 7 heads. The other multiples of 11 have 5, the numbers that end in 0 have 3, and those that end in 5 have 2. Every other card has 1.

# %% [markdown] tags=["fr"]
# **La règle.** Le 55 a 7 têtes. Les autres multiples de 11 en ont 5, les nombres qui finissent par 0 en ont 3, et ceux qui finissent par 5 en ont 2. Toutes les autres cartes en ont 1.

# %% [markdown] tags=["en", "coding"]
# ## Inquiry: can you teach Python the rule?
# {{how}}
#
# > **New in Python: `def`.** It makes a *function*, as *My Blocks* makes a block in Scratch. `return` gives its answer, and ends it at once.
#
# Here is a first try at the rule. Run the cell, then ask it about 7, and about 25.

# %% [markdown] tags=["fr", "coding"]
# ## Enquête : peux-tu apprendre la règle à Python ?
# {{how}}
#
# > **Nouveau en Python : `def`.** Il crée une *fonction*, comme *Mes blocs* crée un bloc dans Scratch. `return` renvoie sa réponse, et la termine aussitôt.
#
# Voici un premier essai de la règle. Exécute la cellule, puis interroge-le sur le 7, et sur le 25.

# %% tags=["en", "guess"]
def first_try(card):
    if card % 5 == 0:
        return 2
    if card % 10 == 0:
        return 3
    return 1


first_try(15)

# %% tags=["fr", "guess"]
def premier_essai(carte):
    if carte % 5 == 0:
        return 2
    if carte % 10 == 0:
        return 3
    return 1


premier_essai(15)

# %% [markdown] tags=["en", "coding"]
# **Guess.** To how many cards does this function give 3 heads? Then **run**.

# %% [markdown] tags=["fr", "coding"]
# **Devine.** À combien de cartes cette fonction donne-t-elle 3 têtes ? Ensuite, **exécute**.

# %% tags=["en", "guess"]
paint_deck(first_try)

# %% tags=["fr", "guess"]
paint_deck(premier_essai)

# %% [markdown] tags=["en", "coding"]
# **Look.** `!=` asks “is it different?”, so this cell paints the cards on which the function is wrong. Can you put out the column? Swap the two tests above, each with its `return`, and run the cells again.

# %% [markdown] tags=["fr", "coding"]
# **Observe.** `!=` demande « est-ce différent ? » : cette cellule peint donc les cartes où la fonction se trompe. Peux-tu éteindre la colonne ? Échange les deux tests plus haut, chacun avec son `return`, et relance les cellules.

# %% tags=["en", "guess"]
paint_deck(lambda card: first_try(card) != heads(card))

# %% tags=["fr", "guess"]
paint_deck(lambda carte: premier_essai(carte) != heads(carte))

# %% [markdown] tags=["en", "coding"]
# <details><summary>Why? Explain it first, then open this.</summary>
#
# No card gets 3 heads! A multiple of 10 is also a multiple of 5, so the first `return` ends the function before the second test is reached. The most special cards must be tested first.
#
# That explains the column of 10 mistakes. The diagonal holds 9 more: this function knows nothing about the multiples of 11.
#
# </details>

# %% [markdown] tags=["fr", "coding"]
# <details><summary>Pourquoi ? Explique d’abord, puis ouvre ici.</summary>
#
# Aucune carte ne reçoit 3 têtes ! Un multiple de 10 est aussi un multiple de 5 : le premier `return` termine la fonction avant qu’elle n’arrive au second test. Il faut tester d’abord les cartes les plus spéciales.
#
# Voilà pour la colonne de 10 erreurs. La diagonale en contient 9 autres : cette fonction ne sait rien des multiples de 11.
#
# </details>

# %% [markdown] tags=["coding"]
# {{challenge find_most_heads}}

# %% tags=["blank"]
exercise("find_most_heads").check([55, ...])

# %% tags=["corrected"]
exercise("find_most_heads").check([11, 22, 33, 44, 55])

# %% [markdown] tags=["en", "coding"]
# ### Your first function
# Write the whole rule in place of the three dots. The check tries your function on all 104 cards, and `paint_deck(my_heads)` lets you see it.
#
# {{hints code_heads}}

# %% [markdown] tags=["fr", "coding"]
# ### Ta première fonction
# Écris toute la règle à la place des trois points. L’atelier essaie ta fonction sur les 104 cartes, et `paint_deck(mes_tetes)` te la fait voir.
#
# {{hints code_heads}}

# %%
# {{exercise code_heads}}

# %% [markdown] tags=["en", "coding"]
# ### Harder: find the row
# Write your own `row_for`, with a `for` and an `if`. Return `"A"`, `"B"`, `"C"` or `"D"`, or `None` for a low card. `board["A"][-1]` is the last card of row A.
#
# {{hints code_row}}

# %% [markdown] tags=["fr", "coding"]
# ### Plus difficile : trouve la rangée
# Écris ton propre `row_for`, avec un `for` et un `if`. Renvoie `"A"`, `"B"`, `"C"` ou `"D"`, ou bien `None` pour une carte faible. `table["A"][-1]` est la dernière carte de la rangée A.
#
# {{hints code_row}}

# %%
# {{exercise code_row}}
