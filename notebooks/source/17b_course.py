# %% [markdown] tags=["en"]
# # Think before you play

# %% [markdown] tags=["fr"]
# # Réfléchir avant de jouer

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
lesson("strategy")

# %% [markdown] tags=["en"]
# **The idea.** The cards that are lower than yours are placed first, and they change the rows. So judge your card on the board that it will find, not on the one that you see.

# %% [markdown] tags=["fr"]
# **L’idée.** Les cartes plus petites que la tienne sont posées avant elle, et elles changent les rangées. Juge donc ta carte sur la table qu’elle va trouver, pas sur celle que tu vois.

# %% [markdown] tags=["en"]
# ## The best card
# You can see the others’ cards. Which of yours takes the fewest heads?

# %% [markdown] tags=["fr"]
# ## La meilleure carte
# Tu vois les cartes des autres. Laquelle des tiennes ramasse le moins de têtes ?

# %% tags=["live"]
exercise("best_card")

# %% [markdown] tags=["en"]
# ## Planning ahead
# The best card now is not always the best in the end. Choose the order of your cards.

# %% [markdown] tags=["fr"]
# ## Prévoir ses coups
# La meilleure carte tout de suite n’est pas toujours la meilleure à la fin. Choisis l’ordre de tes cartes.

# %% tags=["live"]
exercise("plan")

# %% [markdown] tags=["en"]
# ## What are the chances?
# In a real game, the others’ cards are hidden. Think of those that could come out.

# %% [markdown] tags=["fr"]
# ## Sûr, possible ou impossible ?
# Dans une vraie partie, les cartes des autres sont cachées. Pense à celles qui peuvent sortir.

# %% tags=["live"]
exercise("chances")

# %% [markdown] tags=["en", "coding"]
# ## Inquiry: can a low card be saved?
# {{how}}
#
# You play against one rival, on this board. The function plays both cards, and says whether *you* take a row. A low card takes row C, the cheapest.

# %% [markdown] tags=["fr", "coding"]
# ## Enquête : une carte faible peut-elle être sauvée ?
# {{how}}
#
# Tu joues contre un seul adversaire, sur cette table. La fonction pose les deux cartes, et dit si *toi*, tu ramasses. Une carte faible ramasse la rangée C, la moins chère.

# %% tags=["en"]
def takes(mine, rival):
    for move in board.place_all([mine, rival], take="C"):
        if move.card == mine:
            return move.heads > 0


board = Board([61, 65, 70, 71], 30, [38, 42], 22)
board

# %% tags=["fr"]
def ramasse(ma_carte, sa_carte):
    for coup in table.place_all([ma_carte, sa_carte], take="C"):
        if coup.card == ma_carte:
            return coup.heads > 0


table = Board([61, 65, 70, 71], 30, [38, 42], 22)
table

# %% [markdown] tags=["en", "coding"]
# **Guess.** Your 20 is lower than every row. Is it sure to take one? And is your 75, which has room in row A, sure to be safe?
#
# **Run** the cell: it paints each card that your rival could play, with `True` if you then take a row. The dark cards cannot be in their hand.
#
# **Look** at 20, then slide to 75.

# %% [markdown] tags=["fr", "coding"]
# **Devine.** Ton 20 est plus petit que toutes les rangées. Est-il sûr d’en ramasser une ? Et ton 75, qui a de la place dans la rangée A, est-il sûr de ne rien ramasser ?
#
# **Exécute** la cellule : elle peint chaque carte que ton adversaire pourrait jouer, avec `True` si tu ramasses alors. Les cartes sombres ne peuvent pas être dans sa main.
#
# **Observe** le 20, puis glisse jusqu’à 75.

# %% tags=["en", "guess", "varies"]
from ipywidgets import interact


@interact(mine=(1, 104))
def dangers(mine=20):
    return paint_deck(lambda rival: takes(mine, rival))

# %% tags=["fr", "guess", "varies"]
from ipywidgets import interact


@interact(ma_carte=(1, 104))
def dangers(ma_carte=20):
    return paint_deck(lambda sa_carte: ramasse(ma_carte, sa_carte))

# %% [markdown] tags=["en", "coding"]
# <details><summary>Why? Explain it first, then open this.</summary>
#
# A rival who plays even lower goes first, takes a row, and starts it again below your 20. So 19 cards save you: of the low cards, the highest risk the least.
#
# Your 75 has the opposite trouble. Only 3 cards, 72, 73 and 74, can slip in before it, but each of them fills row A.
#
# </details>

# %% [markdown] tags=["fr", "coding"]
# <details><summary>Pourquoi ? Explique d’abord, puis ouvre ici.</summary>
#
# Un adversaire qui joue encore plus petit passe avant toi, ramasse une rangée, et la recommence sous ton 20. Il y a donc 19 cartes qui te sauvent : parmi les cartes faibles, les plus grandes risquent le moins.
#
# Ton 75 a le problème inverse. Seules 3 cartes peuvent se glisser avant lui, le 72, le 73 et le 74, mais chacune remplit la rangée A.
#
# </details>

# %% [markdown] tags=["en", "coding"]
# Call *risk* the number of your rival’s cards that make you take.
#
# > **New in Python: choosing with a key.** `min(hand)` is the lowest card, but `min(hand, key=risk)` is the card whose risk is lowest.
#
# Which card would you play from this hand? See if Python agrees.

# %% [markdown] tags=["fr", "coding"]
# Appelons *risque* le nombre de cartes de ton adversaire qui te font ramasser.
#
# > **Nouveau en Python : choisir avec une clé.** `min(main)` est la plus petite carte, mais `min(main, key=risque)` est la carte qui a le plus petit risque.
#
# Quelle carte jouerais-tu dans cette main ? Regarde si Python est d’accord.

# %% tags=["en", "guess"]
def risk(mine):
    count = 0
    for rival in range(1, 105):
        if rival != mine and rival not in board.cards and takes(mine, rival):
            count = count + 1
    return count


hand = [20, 59, 75, 100]
for card in hand:
    print(card, "→", risk(card))
min(hand, key=risk)

# %% tags=["fr", "guess"]
def risque(ma_carte):
    nombre = 0
    for sa_carte in range(1, 105):
        if sa_carte != ma_carte and sa_carte not in table.cards and ramasse(ma_carte, sa_carte):
            nombre = nombre + 1
    return nombre


main = [20, 59, 75, 100]
for carte in main:
    print(carte, "→", risque(carte))
min(main, key=risque)

# %% [markdown] tags=["coding"]
# {{challenge find_risk}}

# %% tags=["blank"]
exercise("find_risk").check(...)

# %% tags=["corrected"]
exercise("find_risk").check(82)

# %% [markdown] tags=["en", "coding"]
# You have almost written a bot: finish it on [page 9](page:bot). On [page 12](page:solver), you write a program that finds the best plan.

# %% [markdown] tags=["fr", "coding"]
# Tu as presque écrit un robot : termine-le à la [page 9](page:bot). À la [page 12](page:solver), tu écris un programme qui trouve le meilleur plan.
