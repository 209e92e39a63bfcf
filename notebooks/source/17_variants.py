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
# ## Inquiry: does a longer row help?
# {{how}}
#
# To invent your own variant, you need your own game. Here is a whole round, for players who play at random. It returns the heads that each takes, on average. Can you find the four rules in it?

# %% [markdown] tags=["fr", "coding"]
# ## Enquête : une rangée plus longue, est-ce que ça aide ?
# {{how}}
#
# Pour inventer ta variante, il te faut ton propre jeu. Voici une manche entière, entre des joueurs qui jouent au hasard. Elle renvoie les têtes que chacun ramasse, en moyenne. Y retrouves-tu les quatre règles ?

# %% tags=["en", "guess", "varies"]
from random import sample


def one_round(length=5, rows=4, players=4):
    deck = sample(range(1, 105), 104)
    board = [[deck.pop()] for row in range(rows)]
    taken = 0
    for turn in range(10):
        for card in sorted(deck.pop() for player in range(players)):
            lower = [row for row in board if row[-1] < card]
            row = max(lower, key=max) if lower else min(board, key=heads)
            if not lower or len(row) == length:
                taken = taken + heads(row)
                row.clear()
            row.append(card)
    return taken / players


one_round()

# %% tags=["fr", "guess", "varies"]
from random import sample


def une_manche(longueur=5, rangees=4, joueurs=4):
    paquet = sample(range(1, 105), 104)
    table = [[paquet.pop()] for rangee in range(rangees)]
    tetes = 0
    for tour in range(10):
        for carte in sorted(paquet.pop() for joueur in range(joueurs)):
            possibles = [rangee for rangee in table if rangee[-1] < carte]
            rangee = max(possibles, key=max) if possibles else min(table, key=heads)
            if not possibles or len(rangee) == longueur:
                tetes = tetes + heads(rangee)
                rangee.clear()
            rangee.append(carte)
    return tetes / joueurs


une_manche()

# %% [markdown] tags=["en", "coding"]
# <details><summary>Where are the four rules?</summary>
#
# - **Increasing order.** `lower` keeps the rows whose last card, `row[-1]`, is below the card.
# - **Smallest gap.** Among them, `max(lower, key=max)` is the one that ends highest.
# - **Low card.** If there is none, `min(board, key=heads)` is the row with the fewest heads.
# - **Sixth card.** When `len(row) == length`, the row is full.
#
# </details>
#
# > **New in Python: named arguments.** `length=5` in the `def` is the usual rule. A call changes only what it names: `one_round(length=3)` plays with rows of three cards, and keeps the rest.
#
# **Guess.** With rows of 6 cards, people take less often, but more each time. Do they end up with more heads, or fewer? One round is mostly luck, so **run** 1,000 of each.

# %% [markdown] tags=["fr", "coding"]
# <details><summary>Où sont les quatre règles ?</summary>
#
# - **Valeurs croissantes.** `possibles` garde les rangées dont la dernière carte, `rangee[-1]`, est plus petite que la carte.
# - **La plus petite différence.** Parmi elles, `max(possibles, key=max)` est celle qui finit le plus haut.
# - **La carte faible.** S’il n’y en a aucune, `min(table, key=heads)` est la rangée qui a le moins de têtes.
# - **La sixième carte.** Quand `len(rangee) == longueur`, la rangée est pleine.
#
# </details>
#
# > **Nouveau en Python : des arguments nommés.** Dans le `def`, `longueur=5` est la règle habituelle. Un appel ne change que ce qu’il nomme : `une_manche(longueur=3)` joue avec des rangées de trois cartes, et garde tout le reste.
#
# **Devine.** Avec des rangées de 6 cartes, on ramasse moins souvent, mais davantage à chaque fois. Finit-on avec plus de têtes, ou moins ? Une seule manche, c’est surtout du hasard : **exécute** donc 1 000 manches de chaque sorte.

# %% tags=["en", "guess", "varies"]
for n in [3, 4, 5, 6]:
    total = 0
    for deal in range(1000):
        total = total + one_round(length=n)
    print(n, "→", round(total / 1000, 1), "heads")

# %% tags=["fr", "guess", "varies"]
for n in [3, 4, 5, 6]:
    total = 0
    for essai in range(1000):
        total = total + une_manche(longueur=n)
    print(n, "→", round(total / 1000, 1), "têtes")

# %% [markdown] tags=["en", "coding"]
# **Look.** What does each extra place change? Add 100 to the list: with rows that never fill, does the score fall to 0?

# %% [markdown] tags=["fr", "coding"]
# **Observe.** Que change chaque case de plus ? Ajoute 100 à la liste : avec des rangées qui ne sont jamais pleines, le score tombe-t-il à 0 ?

# %% [markdown] tags=["en", "coding"]
# <details><summary>Why? Explain it first, then open this.</summary>
#
# Each player takes about 14, 13, 12 and 11 heads with rows of 3, 4, 5 and 6 cards. Every card of the round ends either in somebody’s pile or on the board. A roomier board keeps more cards at the end, and nobody pays for those.
#
# With rows that never fill, about 6 heads remain: low cards still take rows.
#
# </details>

# %% [markdown] tags=["fr", "coding"]
# <details><summary>Pourquoi ? Explique d’abord, puis ouvre ici.</summary>
#
# Chaque joueur ramasse environ 14, 13, 12 et 11 têtes avec des rangées de 3, 4, 5 et 6 cartes. Chaque carte de la manche finit dans le tas de quelqu’un, ou bien sur la table. Une table plus grande en garde davantage à la fin, et celles-là ne coûtent rien à personne.
#
# Avec des rangées qui ne sont jamais pleines, il reste environ 6 têtes : les cartes faibles ramassent toujours.
#
# </details>

# %% [markdown] tags=["coding"]
# {{challenge find_rows}}

# %% tags=["blank"]
exercise("find_rows").check(...)

# %% tags=["corrected"]
exercise("find_rows").check(10)

# %% [markdown] tags=["en", "coding"]
# ### Your house rules
# The simulator is yours now. Change one thing, guess what it will do, and run the loop again.
#
# - A low card must take the *worst* row: write `max` in place of `min`.
# - The highest card is placed first: `sorted(…)[::-1]` turns a list round.
# - Every card costs 1: count `len(row)` in place of `heads(row)`.
# - Your own idea! If you like the result, try it with real cards.

# %% [markdown] tags=["fr", "coding"]
# ### Tes règles maison
# Le simulateur est à toi. Change une seule chose, devine son effet, et relance la boucle.
#
# - Une carte faible doit ramasser la *pire* rangée : écris `max` à la place de `min`.
# - On pose d’abord la plus grande carte : `sorted(…)[::-1]` retourne une liste.
# - Chaque carte coûte 1 : compte `len(rangee)` à la place de `heads(rangee)`.
# - Ton idée à toi ! Si le résultat te plaît, essaie-la avec de vraies cartes.
