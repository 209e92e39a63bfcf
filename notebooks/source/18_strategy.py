# %% [markdown] tags=["en"]
# # Strategy

# %% [markdown] tags=["fr"]
# # Stratégie

# %% tags=["live"]
from workshop import *

set_language("en")

# %% [markdown] tags=["en"]
# ## Which cards cost most?
# Predict first. Then the computer plays thousands of rounds, and you see who was right.

# %% [markdown] tags=["fr"]
# ## Quelles cartes coûtent le plus cher ?
# Fais d’abord ta prédiction. Ensuite, l’ordinateur joue des milliers de manches, et tu vois qui avait raison.

# %% tags=["live"]
experiment("costly_cards")

# %% [markdown] tags=["en", "coding"]
# **For coders.** These lines measure it for the cards 1 to 20, with four players. Try other cards, then press ▶ in the toolbar. What does the 55 cost?

# %% [markdown] tags=["fr", "coding"]
# **Pour aller plus loin.** Ces lignes font la mesure pour les cartes de 1 à 20, à quatre joueurs. Essaie d’autres cartes, puis clique sur ▶ dans la barre d’outils. Que coûte le 55 ?

# %% tags=["en"]
import random

random.seed(1)
costs = []
for _ in range(200):
    deck = random.sample(range(1, 105), 104)
    board = Board(*deck[:4])
    for turn in range(1, 11):
        for card in sorted(deck[4 * turn : 4 * turn + 4]):
            move = board.place(card, take=min("ABCD", key=lambda row: heads(board[row])))
            board = move.board
            if 1 <= card <= 20:
                costs.append(move.heads)
round(sum(costs) / len(costs), 2)

# %% tags=["fr"]
import random

random.seed(1)
couts = []
for _ in range(200):
    paquet = random.sample(range(1, 105), 104)
    table = Board(*paquet[:4])
    for tour in range(1, 11):
        for carte in sorted(paquet[4 * tour : 4 * tour + 4]):
            coup = table.place(carte, take=min("ABCD", key=lambda rangee: heads(table[rangee])))
            table = coup.board
            if 1 <= carte <= 20:
                couts.append(coup.heads)
round(sum(couts) / len(couts), 2)

# %% [markdown] tags=["en"]
# ## Low cards: early or late?
# After your prediction, move the sliders. Does the answer hold against better players?

# %% [markdown] tags=["fr"]
# ## Les petites cartes : tôt ou tard ?
# Après ta prédiction, déplace les curseurs. La réponse tient-elle contre de meilleurs joueurs ?

# %% tags=["live"]
experiment("low_cards")

# %% [markdown] tags=["en", "coding"]
# **For coders.** Each way to play is a bot of one line. Change `min` to `max`, or seat `bots.greedy` against it. What about the middle card, `view.hand[len(view.hand) // 2]`?

# %% [markdown] tags=["fr", "coding"]
# **Pour aller plus loin.** Chaque façon de jouer est un robot d’une ligne. Remplace `min` par `max`, ou oppose-lui `bots.greedy`. Et la carte du milieu, `vue.hand[len(vue.hand) // 2]` ?

# %% tags=["en"]
def my_order(view):
    return min(view.hand)


tournament(my_order, bots.random, bots.random, bots.random, rounds=1000, seed=1)

# %% tags=["fr"]
def mon_ordre(vue):
    return min(vue.hand)


tournament(mon_ordre, bots.random, bots.random, bots.random, rounds=1000, seed=1)

# %% [markdown] tags=["en"]
# ## Which row should you take?
# The expert bot tries all four rows, and imagines the end of the round for each.

# %% [markdown] tags=["fr"]
# ## Quelle rangée ramasser ?
# Le robot expert essaie les quatre rangées, et imagine la fin de la manche pour chacune.

# %% tags=["live"]
experiment("cheapest_row")

# %% [markdown] tags=["en", "coding"]
# **For coders.** This bot asks the expert which row to take, and notes how many more heads it holds than the cheapest. It counts small savings too, unlike the experiment. Try more rounds, or more players.

# %% [markdown] tags=["fr", "coding"]
# **Pour aller plus loin.** Ce robot demande à l’expert quelle rangée ramasser, et note combien de têtes elle a de plus que la moins chère. Contrairement à l’expérience, il compte aussi les tout petits gains. Essaie avec plus de manches, ou plus de joueurs.

# %% tags=["en"]
def ask_the_expert(view, card):
    row = bots.expert.take(view, card)
    extra.append(heads(view.board[row]) - min(heads(cards) for cards in view.board.rows))
    return row


def curious(view):
    return bots.random(view)


curious.take = ask_the_expert
extra = []
tournament(curious, bots.random, bots.random, bots.random, rounds=20, seed=1)
print(sorted(extra))

# %% tags=["fr"]
def demander_a_l_expert(vue, carte):
    rangee = bots.expert.take(vue, carte)
    surplus.append(heads(vue.board[rangee]) - min(heads(cartes) for cartes in vue.board.rows))
    return rangee


def curieux(vue):
    return bots.random(vue)


curieux.take = demander_a_l_expert
surplus = []
tournament(curieux, bots.random, bots.random, bots.random, rounds=20, seed=1)
print(sorted(surplus))

# %% [markdown] tags=["en"]
# ## What do more players change?
# Think of all the cards that can land before yours.

# %% [markdown] tags=["fr"]
# ## Et avec plus de joueurs ?
# Pense à toutes les cartes qui peuvent se poser avant la tienne.

# %% tags=["live"]
experiment("more_players")

# %% [markdown] tags=["en", "coding"]
# **For coders.** Try odd numbers of players, other hands, or `bots.greedy`. With hands of 5 cards, how many players fit?

# %% [markdown] tags=["fr", "coding"]
# **Pour aller plus loin.** Essaie un nombre impair de joueurs, d’autres mains, ou `bots.greedy`. Avec des mains de 5 cartes, combien de joueurs tiennent à la table ?

# %% tags=["en"]
for n in [2, 4, 6, 8, 10]:
    results = tournament(*[bots.random] * n, table=n, hand_size=10, rounds=2000, seed=1)
    print(n, "players:", round(sum(results.mean_heads) / n, 1), "heads each")

# %% tags=["fr"]
for n in [2, 4, 6, 8, 10]:
    resultats = tournament(*[bots.random] * n, table=n, hand_size=10, rounds=2000, seed=1)
    print(n, "joueurs :", round(sum(resultats.mean_heads) / n, 1), "têtes chacun")

# %% [markdown] tags=["en"]
# ## How much is luck?
# Your friend has just beaten you. Is that enough to say who plays better?

# %% [markdown] tags=["fr"]
# ## Quelle est la part du hasard ?
# Ton amie vient de te battre. Cela suffit-il pour dire qui joue le mieux ?

# %% tags=["live"]
experiment("luck")

# %% [markdown] tags=["en", "coding"]
# **For coders.** Here are the gaps of eight matches between identical bots. Try 100 rounds, then 1,000. [Page 11](page:sampling) finds the law behind it.

# %% [markdown] tags=["fr", "coding"]
# **Pour aller plus loin.** Voici les écarts de huit matchs entre deux robots identiques. Essaie 100 manches, puis 1 000. La [page 11](page:sampling) en trouve la loi.

# %% tags=["en"]
for seed in range(8):
    first, second = tournament(bots.random, bots.random, rounds=10, seed=seed).mean_heads
    print(round(first - second, 1))

# %% tags=["fr"]
for graine in range(8):
    premier, second = tournament(bots.random, bots.random, rounds=10, seed=graine).mean_heads
    print(round(premier - second, 1))

# %% [markdown] tags=["en"]
# ## Over to you
# Choose one thing that surprised you, and try to explain it with real cards. Then try it out in [a game](page:game)!

# %% [markdown] tags=["fr"]
# ## À toi de jouer
# Choisis un résultat qui t’étonne, et essaie de l’expliquer avec de vraies cartes. Puis mets-le à l’épreuve dans [une partie](page:game) !
