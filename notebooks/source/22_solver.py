# %% [markdown] tags=["en"]
# # Write a solver
# When the others’ cards are face up, there is a best plan, and a program can prove it: it tries them all. The code cells show in JupyterLab.

# %% [markdown] tags=["fr"]
# # Écris un solveur
# Quand les cartes des autres sont visibles, il existe un meilleur plan, et un programme peut le prouver : il les essaie tous. Les cellules de code sont visibles dans JupyterLab.

# %% tags=["live"]
from workshop import *

set_language("en")

# %% [markdown] tags=["en", "coding"]
# ## A puzzle
# Click in a cell, then press ▶ in the toolbar. You have three cards, and `others` holds your rival’s card for each turn. In which order do you take the fewest heads?

# %% [markdown] tags=["fr", "coding"]
# ## Un casse-tête
# Clique dans une cellule, puis sur ▶ dans la barre d’outils. Tu as trois cartes, et `autres` contient la carte de ton adversaire pour chaque tour. Dans quel ordre ramasses-tu le moins de têtes ?

# %% tags=["en"]
board = Board([12, 15, 19, 23], [30, 38, 42, 44, 47], [55, 61], [80, 88])
hand = [22, 32, 40]
others = [[35], [27], [50]]
exercise("plan", board=board, cards=hand, others=others)

# %% tags=["fr"]
table = Board([12, 15, 19, 23], [30, 38, 42, 44, 47], [55, 61], [80, 88])
main = [22, 32, 40]
autres = [[35], [27], [50]]
exercise("plan", board=table, cards=main, others=autres)

# %% [markdown] tags=["en", "coding"]
# ## Every order, by hand
# How can you be *sure* that no order does better? This function plays one turn. It gives back two things: the new board, and the heads that you took. A low card takes the cheapest row, unless you name another for yours.

# %% [markdown] tags=["fr", "coding"]
# ## Tous les ordres, à la main
# Comment être *sûr* qu’aucun ordre ne fait mieux ? Cette fonction joue un tour. Elle renvoie deux choses : la nouvelle table, et les têtes que tu as ramassées. Une carte faible ramasse la rangée la moins chère, sauf si tu en indiques une autre pour la tienne.

# %%
# {{play_turn}}

# %% [markdown] tags=["en", "coding"]
# On paper, list every order of 22, 32 and 40. Try each one here, and write down what it costs.

# %% [markdown] tags=["fr", "coding"]
# Sur une feuille, écris tous les ordres de 22, 32 et 40. Essaie chacun ici, et note ce qu’il coûte.

# %% tags=["en"]
order = [22, 32, 40]
after, first = play_turn(board, order[0], others[0])
after, second = play_turn(after, order[1], others[1])
after, third = play_turn(after, order[2], others[2])
first + second + third

# %% tags=["fr"]
ordre = [22, 32, 40]
apres, t1 = jouer_un_tour(table, ordre[0], autres[0])
apres, t2 = jouer_un_tour(apres, ordre[1], autres[1])
apres, t3 = jouer_un_tour(apres, ordre[2], autres[2])
t1 + t2 + t3

# %% [markdown] tags=["en", "corrected"]
# **Answer.** There are six orders. They cost 2 (32, 22, 40), 4, 5, 9, 9 and 10 heads.

# %% [markdown] tags=["fr", "corrected"]
# **Réponse.** Il y a six ordres. Ils coûtent 2 têtes (32, 22, 40), puis 4, 5, 9, 9 et 10.

# %% [markdown] tags=["en", "coding"]
# ## Step 1: count the orders
# Three cards were quick to do. How many orders are there for `n` cards? Write your code in place of the three dots.
#
# {{hints code_count}}

# %% [markdown] tags=["fr", "coding"]
# ## Étape 1 : compter les ordres
# Avec trois cartes, c’est vite fait. Combien y a-t-il d’ordres pour `n` cartes ? Écris ton code à la place des trois points.
#
# {{hints code_count}}

# %%
# {{exercise code_count}}

# %% [markdown] tags=["en", "coding"]
# ## Step 2: the cost of one order
# A hand of ten cards has 3,628,800 orders: that is work for a computer. First, make it add up the heads of an order of any length.
#
# {{hints code_total}}

# %% [markdown] tags=["fr", "coding"]
# ## Étape 2 : le coût d’un ordre
# Une main de dix cartes a 3 628 800 ordres : c’est un travail pour l’ordinateur. Fais-lui d’abord additionner les têtes d’un ordre, quelle que soit sa longueur.
#
# {{hints code_total}}

# %%
# {{exercise code_total}}

# %% [markdown] tags=["en", "coding"]
# ## Step 3: try them all
# `permutations(hand)` gives every order of the hand, one after the other. Keep the cheapest in `best`.
#
# {{hints code_order}}

# %% [markdown] tags=["fr", "coding"]
# ## Étape 3 : tous les essayer
# `permutations(main)` donne tous les ordres de la main, l’un après l’autre. Garde le moins cher dans `meilleur`.
#
# {{hints code_order}}

# %%
from itertools import permutations

# {{exercise code_order}}

# %% [markdown] tags=["en", "coding"]
# ## Has it tried everything?
# On this puzzle, the cheapest of your orders costs 12 heads. Yet you can take only 8. Play it: which choice does your program never make?

# %% [markdown] tags=["fr", "coding"]
# ## A-t-il tout essayé ?
# Dans ce casse-tête, le moins cher de tes ordres coûte 12 têtes. Pourtant, on peut n’en ramasser que 8. Joue-le : quel choix ton programme ne fait-il jamais ?

# %% tags=["en"]
board = Board([12, 15, 19, 23], [30, 38, 42, 44, 47], [55, 61], [80, 88])
exercise("plan", board=board, cards=[6, 20, 57], others=[[64], [25], [29]])

# %% tags=["fr"]
table = Board([12, 15, 19, 23], [30, 38, 42, 44, 47], [55, 61], [80, 88])
exercise("plan", board=table, cards=[6, 20, 57], others=[[64], [25], [29]])

# %% [markdown] tags=["en", "corrected"]
# **Answer.** It always takes the cheapest row. Here the 6 must take row C, for 8 heads, rather than row A, for 5: the 20 and the 57 then take nothing.

# %% [markdown] tags=["fr", "corrected"]
# **Réponse.** Il ramasse toujours la rangée la moins chère. Ici, le 6 doit ramasser la rangée C, à 8 têtes, plutôt que la rangée A, à 5 : ensuite, le 20 et le 57 ne ramassent rien.

# %% [markdown] tags=["en", "coding"]
# ## Step 4: the whole solver
# Try each card with each row. What is left after that turn is a smaller puzzle, and you have a function that solves puzzles: this very one! A function that calls itself is *recursive*. Return the fewest heads that can be taken.
#
# {{hints code_solver}}

# %% [markdown] tags=["fr", "coding"]
# ## Étape 4 : le solveur complet
# Essaie chaque carte avec chaque rangée. Après ce tour, il reste un casse-tête plus petit, et tu as une fonction pour résoudre les casse-tête : celle-ci ! Une fonction qui s’appelle elle-même est *récursive*. Renvoie le plus petit nombre de têtes possible.
#
# {{hints code_solver}}

# %%
# {{exercise code_solver}}

# %% [markdown] tags=["en", "coding"]
# ## Over to you
# - Deal a puzzle with real cards. Let a friend look for the best plan, then ask your solver.
# - It tries four rows even for a card that is not low. Make it try only one then: how much faster is it with four cards?
# - In a real game the others’ cards are hidden. How could [your bot](page:bot) still use a solver?

# %% [markdown] tags=["fr", "coding"]
# ## À toi de jouer
# - Distribue un casse-tête avec de vraies cartes. Laisse un ami chercher le meilleur plan, puis interroge ton solveur.
# - Il essaie quatre rangées, même pour une carte qui n’est pas faible. Fais-lui n’en essayer qu’une dans ce cas : combien de temps gagne-t-il avec quatre cartes ?
# - Dans une vraie partie, les cartes des autres sont cachées. Comment [ton robot](page:bot) pourrait-il quand même se servir d’un solveur ?
