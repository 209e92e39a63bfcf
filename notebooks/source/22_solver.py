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

# %% tags=["en"]
def play_turn(board, card, rivals, row=None):
    for played in sorted([card, *rivals]):
        cheapest = min("ABCD", key=lambda letter: heads(board[letter]))
        if played == card:
            move = board.place(played, take=row or cheapest)
            taken = move.heads
        else:
            move = board.place(played, take=cheapest)
        board = move.board
    return board, taken

# %% tags=["fr"]
def jouer_un_tour(table, carte, adversaires, rangee=None):
    for posee in sorted([carte, *adversaires]):
        moins_chere = min("ABCD", key=lambda lettre: heads(table[lettre]))
        if posee == carte:
            coup = table.place(posee, take=rangee or moins_chere)
            tetes = coup.heads
        else:
            coup = table.place(posee, take=moins_chere)
        table = coup.board
    return table, tetes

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
# <details><summary>Hint 1</summary>With 4 cards, you have 4 choices for the first one. How many are left for the second?</details>
# <details><summary>Hint 2</summary>4 cards give 4 × 3 × 2 × 1 orders. Multiply <code>count</code> by each <code>factor</code>.</details>

# %% [markdown] tags=["fr", "coding"]
# ## Étape 1 : compter les ordres
# Avec trois cartes, c’est vite fait. Combien y a-t-il d’ordres pour `n` cartes ? Écris ton code à la place des trois points.
#
# <details><summary>Indice 1</summary>Avec 4 cartes, tu as 4 choix pour la première. Combien en reste-t-il pour la deuxième ?</details>
# <details><summary>Indice 2</summary>4 cartes donnent 4 × 3 × 2 × 1 ordres. Multiplie <code>nombre</code> par chaque <code>facteur</code>.</details>

# %% tags=["en", "blank"]
def count_orders(n):
    count = 1
    for factor in range(1, n + 1):
        ...
    return count


exercise("code", cases=[((2,), 2), ((3,), 6), ((4,), 24), ((10,), 3628800)]).check(count_orders)

# %% tags=["fr", "blank"]
def nombre_d_ordres(n):
    nombre = 1
    for facteur in range(1, n + 1):
        ...
    return nombre


exercise("code", cases=[((2,), 2), ((3,), 6), ((4,), 24), ((10,), 3628800)]).check(nombre_d_ordres)

# %% tags=["en", "corrected"]
def count_orders(n):
    count = 1
    for factor in range(1, n + 1):
        count = count * factor
    return count


exercise("code", cases=[((2,), 2), ((3,), 6), ((4,), 24), ((10,), 3628800)]).check(count_orders)

# %% tags=["fr", "corrected"]
def nombre_d_ordres(n):
    nombre = 1
    for facteur in range(1, n + 1):
        nombre = nombre * facteur
    return nombre


exercise("code", cases=[((2,), 2), ((3,), 6), ((4,), 24), ((10,), 3628800)]).check(nombre_d_ordres)

# %% [markdown] tags=["en", "coding"]
# ## Step 2: the cost of one order
# A hand of ten cards has 3,628,800 orders: that is work for a computer. First, make it add up the heads of an order of any length.
#
# <details><summary>Hint 1</summary>Do as you did by hand. The card of this turn is <code>order[turn]</code>, and the rivals’ are <code>others[turn]</code>.</details>
# <details><summary>Hint 2</summary>Each turn starts from the board that the last one left: <code>board, taken = play_turn(…)</code>. Then add <code>taken</code> to <code>total</code>.</details>

# %% [markdown] tags=["fr", "coding"]
# ## Étape 2 : le coût d’un ordre
# Une main de dix cartes a 3 628 800 ordres : c’est un travail pour l’ordinateur. Fais-lui d’abord additionner les têtes d’un ordre, quelle que soit sa longueur.
#
# <details><summary>Indice 1</summary>Fais comme à la main. La carte de ce tour est <code>ordre[tour]</code>, et celles des adversaires sont <code>autres[tour]</code>.</details>
# <details><summary>Indice 2</summary>Chaque tour part de la table laissée par le précédent : <code>table, tetes = jouer_un_tour(…)</code>. Ajoute ensuite <code>tetes</code> à <code>total</code>.</details>

# %% tags=["en", "blank"]
def total_heads(board, order, others):
    total = 0
    for turn in range(len(order)):
        ...
    return total


start = Board([12, 15, 19, 23], [30, 38, 42, 44, 47], [55, 61], [80, 88])
exercise("code", cases=[
    ((start, [28, 20], [[46], [48]]), 1),
    ((start, [20, 28], [[46], [48]]), 9),
    ((start, [40, 22, 32], [[35], [27], [50]]), 10),
    ((start, [37, 51, 4, 64], [[65], [40], [52], [59]]), 12),
]).check(total_heads)

# %% tags=["fr", "blank"]
def total_des_tetes(table, ordre, autres):
    total = 0
    for tour in range(len(ordre)):
        ...
    return total


depart = Board([12, 15, 19, 23], [30, 38, 42, 44, 47], [55, 61], [80, 88])
exercise("code", cases=[
    ((depart, [28, 20], [[46], [48]]), 1),
    ((depart, [20, 28], [[46], [48]]), 9),
    ((depart, [40, 22, 32], [[35], [27], [50]]), 10),
    ((depart, [37, 51, 4, 64], [[65], [40], [52], [59]]), 12),
]).check(total_des_tetes)

# %% tags=["en", "corrected"]
def total_heads(board, order, others):
    total = 0
    for turn in range(len(order)):
        board, taken = play_turn(board, order[turn], others[turn])
        total = total + taken
    return total


start = Board([12, 15, 19, 23], [30, 38, 42, 44, 47], [55, 61], [80, 88])
exercise("code", cases=[
    ((start, [28, 20], [[46], [48]]), 1),
    ((start, [20, 28], [[46], [48]]), 9),
    ((start, [40, 22, 32], [[35], [27], [50]]), 10),
    ((start, [37, 51, 4, 64], [[65], [40], [52], [59]]), 12),
]).check(total_heads)

# %% tags=["fr", "corrected"]
def total_des_tetes(table, ordre, autres):
    total = 0
    for tour in range(len(ordre)):
        table, tetes = jouer_un_tour(table, ordre[tour], autres[tour])
        total = total + tetes
    return total


depart = Board([12, 15, 19, 23], [30, 38, 42, 44, 47], [55, 61], [80, 88])
exercise("code", cases=[
    ((depart, [28, 20], [[46], [48]]), 1),
    ((depart, [20, 28], [[46], [48]]), 9),
    ((depart, [40, 22, 32], [[35], [27], [50]]), 10),
    ((depart, [37, 51, 4, 64], [[65], [40], [52], [59]]), 12),
]).check(total_des_tetes)

# %% [markdown] tags=["en", "coding"]
# ## Step 3: try them all
# `permutations(hand)` gives every order of the hand, one after the other. Keep the cheapest in `best`.
#
# <details><summary>Hint 1</summary>Use your <code>total_heads</code> twice: for <code>order</code>, and for <code>best</code>.</details>
# <details><summary>Hint 2</summary>If <code>order</code> costs less than <code>best</code>, write <code>best = order</code>.</details>

# %% [markdown] tags=["fr", "coding"]
# ## Étape 3 : tous les essayer
# `permutations(main)` donne tous les ordres de la main, l’un après l’autre. Garde le moins cher dans `meilleur`.
#
# <details><summary>Indice 1</summary>Sers-toi deux fois de <code>total_des_tetes</code> : pour <code>ordre</code>, et pour <code>meilleur</code>.</details>
# <details><summary>Indice 2</summary>Si <code>ordre</code> coûte moins que <code>meilleur</code>, écris <code>meilleur = ordre</code>.</details>

# %% tags=["en", "blank"]
from itertools import permutations


def best_order(board, hand, others):
    best = hand
    for order in permutations(hand):
        ...
    return list(best)


exercise("code", cases=[
    ((start, [20, 28], [[46], [48]]), [28, 20]),
    ((start, [22, 32, 40], [[35], [27], [50]]), [32, 22, 40]),
    ((start, [4, 37, 51, 64], [[65], [40], [52], [59]]), [64, 37, 4, 51]),
]).check(best_order)

# %% tags=["fr", "blank"]
from itertools import permutations


def meilleur_ordre(table, main, autres):
    meilleur = main
    for ordre in permutations(main):
        ...
    return list(meilleur)


exercise("code", cases=[
    ((depart, [20, 28], [[46], [48]]), [28, 20]),
    ((depart, [22, 32, 40], [[35], [27], [50]]), [32, 22, 40]),
    ((depart, [4, 37, 51, 64], [[65], [40], [52], [59]]), [64, 37, 4, 51]),
]).check(meilleur_ordre)

# %% tags=["en", "corrected"]
from itertools import permutations


def best_order(board, hand, others):
    best = hand
    for order in permutations(hand):
        if total_heads(board, order, others) < total_heads(board, best, others):
            best = order
    return list(best)


exercise("code", cases=[
    ((start, [20, 28], [[46], [48]]), [28, 20]),
    ((start, [22, 32, 40], [[35], [27], [50]]), [32, 22, 40]),
    ((start, [4, 37, 51, 64], [[65], [40], [52], [59]]), [64, 37, 4, 51]),
]).check(best_order)

# %% tags=["fr", "corrected"]
from itertools import permutations


def meilleur_ordre(table, main, autres):
    meilleur = main
    for ordre in permutations(main):
        if total_des_tetes(table, ordre, autres) < total_des_tetes(table, meilleur, autres):
            meilleur = ordre
    return list(meilleur)


exercise("code", cases=[
    ((depart, [20, 28], [[46], [48]]), [28, 20]),
    ((depart, [22, 32, 40], [[35], [27], [50]]), [32, 22, 40]),
    ((depart, [4, 37, 51, 64], [[65], [40], [52], [59]]), [64, 37, 4, 51]),
]).check(meilleur_ordre)

# %% [markdown] tags=["en", "coding"]
# ## Has it tried everything?
# On this puzzle, the cheapest of your orders costs 12 heads. Yet you can take only 8. Play it: which choice does your program never make?

# %% [markdown] tags=["fr", "coding"]
# ## A-t-il tout essayé ?
# Dans ce casse-tête, le moins cher de tes ordres coûte 12 têtes. Pourtant, on peut n’en ramasser que 8. Joue-le : quel choix ton programme ne fait-il jamais ?

# %% tags=["en"]
exercise("plan", board=start, cards=[6, 20, 57], others=[[64], [25], [29]])

# %% tags=["fr"]
exercise("plan", board=depart, cards=[6, 20, 57], others=[[64], [25], [29]])

# %% [markdown] tags=["en", "corrected"]
# **Answer.** It always takes the cheapest row. Here the 6 must take row C, for 8 heads, rather than row A, for 5: the 20 and the 57 then take nothing.

# %% [markdown] tags=["fr", "corrected"]
# **Réponse.** Il ramasse toujours la rangée la moins chère. Ici, le 6 doit ramasser la rangée C, à 8 têtes, plutôt que la rangée A, à 5 : ensuite, le 20 et le 57 ne ramassent rien.

# %% [markdown] tags=["en", "coding"]
# ## Step 4: the whole solver
# Try each card with each row. What is left after that turn is a smaller puzzle, and you have a function that solves puzzles: this very one! A function that calls itself is *recursive*. Return the fewest heads that can be taken.
#
# <details><summary>Hint 1</summary>Play the turn with <code>play_turn(board, card, others[0], row)</code>. The turns that are left are <code>others[1:]</code>.</details>
# <details><summary>Hint 2</summary>Append to <code>totals</code> the heads of this turn plus <code>fewest_heads(after, rest, others[1:])</code>.</details>

# %% [markdown] tags=["fr", "coding"]
# ## Étape 4 : le solveur complet
# Essaie chaque carte avec chaque rangée. Après ce tour, il reste un casse-tête plus petit, et tu as une fonction pour résoudre les casse-tête : celle-ci ! Une fonction qui s’appelle elle-même est *récursive*. Renvoie le plus petit nombre de têtes possible.
#
# <details><summary>Indice 1</summary>Joue le tour avec <code>jouer_un_tour(table, carte, autres[0], rangee)</code>. Les tours qui restent sont <code>autres[1:]</code>.</details>
# <details><summary>Indice 2</summary>Ajoute à <code>totaux</code> les têtes de ce tour, plus <code>le_moins_de_tetes(apres, reste, autres[1:])</code>.</details>

# %% tags=["en", "blank"]
def fewest_heads(board, hand, others):
    if not hand:
        return 0
    totals = []
    for card in hand:
        rest = [kept for kept in hand if kept != card]
        for row in "ABCD":
            ...
    return min(totals)


exercise("code", cases=[
    ((start, [20, 28], [[46], [48]]), 1),
    ((start, [22, 32, 40], [[35], [27], [50]]), 2),
    ((start, [6, 20, 57], [[64], [25], [29]]), 8),
]).check(fewest_heads)

# %% tags=["fr", "blank"]
def le_moins_de_tetes(table, main, autres):
    if not main:
        return 0
    totaux = []
    for carte in main:
        reste = [gardee for gardee in main if gardee != carte]
        for rangee in "ABCD":
            ...
    return min(totaux)


exercise("code", cases=[
    ((depart, [20, 28], [[46], [48]]), 1),
    ((depart, [22, 32, 40], [[35], [27], [50]]), 2),
    ((depart, [6, 20, 57], [[64], [25], [29]]), 8),
]).check(le_moins_de_tetes)

# %% tags=["en", "corrected"]
def fewest_heads(board, hand, others):
    if not hand:
        return 0
    totals = []
    for card in hand:
        rest = [kept for kept in hand if kept != card]
        for row in "ABCD":
            after, taken = play_turn(board, card, others[0], row)
            totals.append(taken + fewest_heads(after, rest, others[1:]))
    return min(totals)


exercise("code", cases=[
    ((start, [20, 28], [[46], [48]]), 1),
    ((start, [22, 32, 40], [[35], [27], [50]]), 2),
    ((start, [6, 20, 57], [[64], [25], [29]]), 8),
]).check(fewest_heads)

# %% tags=["fr", "corrected"]
def le_moins_de_tetes(table, main, autres):
    if not main:
        return 0
    totaux = []
    for carte in main:
        reste = [gardee for gardee in main if gardee != carte]
        for rangee in "ABCD":
            apres, tetes = jouer_un_tour(table, carte, autres[0], rangee)
            totaux.append(tetes + le_moins_de_tetes(apres, reste, autres[1:]))
    return min(totaux)


exercise("code", cases=[
    ((depart, [20, 28], [[46], [48]]), 1),
    ((depart, [22, 32, 40], [[35], [27], [50]]), 2),
    ((depart, [6, 20, 57], [[64], [25], [29]]), 8),
]).check(le_moins_de_tetes)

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
