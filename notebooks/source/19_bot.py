# %% [markdown] tags=["en"]
# # Write a bot

# %% [markdown] tags=["fr"]
# # Écris un robot

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["en", "live"]
play(Game("Blue", bots.greedy, hand_size=6, rounds=1, seed=2))

# %% tags=["fr", "live"]
play(Game("Bleu", bots.greedy, hand_size=6, rounds=1, seed=2))

# %% [markdown] tags=["en"]
# That is the bot to beat. You write yours in code cells, which show in JupyterLab.

# %% [markdown] tags=["fr"]
# Voilà le robot à battre. Le tien s’écrit dans des cellules de code, visibles dans JupyterLab.

# %% [markdown] tags=["en", "coding"]
# ## What a bot sees
# A bot is a function, like a block of your own in Scratch. It is given a `view`: its hand and the board. It answers with a card.
#
# Click in a cell, then press ▶ in the toolbar. Go down the page one cell at a time.

# %% [markdown] tags=["fr", "coding"]
# ## Ce que voit un robot
# Un robot est une fonction, comme un bloc que tu crées dans Scratch. Il reçoit une vue, `view` : sa main et la table. Il répond par une carte.
#
# Clique dans une cellule, puis sur ▶ dans la barre d’outils. Descends dans la page, une cellule après l’autre.

# %% tags=["en"]
board = Board([12, 15, 19, 23, 27], [38, 42], [61, 65, 70], 88)
game = Game("Blue", "Red", board=board, hands=[[5, 30, 44, 72, 92], [1, 2, 3, 4, 6]])
view = game.view("Blue")
view

# %% tags=["fr"]
board = Board([12, 15, 19, 23, 27], [38, 42], [61, 65, 70], 88)
game = Game("Bleu", "Rouge", board=board, hands=[[5, 30, 44, 72, 92], [1, 2, 3, 4, 6]])
view = game.view("Bleu")
view

# %% [markdown] tags=["en", "coding"]
# ## Step 1: one line
# `def` defines the function, and `return` gives its answer. `view.hand` is the list of its cards, and `min` finds the lowest. Which card will it play?

# %% [markdown] tags=["fr", "coding"]
# ## Étape 1 : une seule ligne
# `def` définit la fonction, et `return` donne sa réponse. `view.hand` est la liste de ses cartes, et `min` trouve la plus petite. Quelle carte va-t-il jouer ?


# %%
def my_bot(view):
    return min(view.hand)


my_bot(view)

# %% [markdown] tags=["en", "coding"]
# Your rival is `bots.greedy`, the medium bot: it plays the card that costs the least right now. Let them play 1,000 rounds. Fewest heads wins!
#
# Then change `min` to `max` above, and run both cells again. Is that better?

# %% [markdown] tags=["fr", "coding"]
# Ton adversaire est `bots.greedy`, le robot moyen : il joue la carte qui coûte le moins sur le moment. Fais-leur jouer 1 000 manches. Le moins de têtes gagne !
#
# Ensuite, remplace `min` par `max` ci-dessus, et relance les deux cellules. Est-ce mieux ?

# %%
tournament(my_bot, bots.greedy, rounds=1000, seed=1)

# %% [markdown] tags=["en", "coding"]
# Now write a bot of your own, which plays any other card of `view.hand`. Replace the three dots: the kit checks that it never cheats.

# %% [markdown] tags=["fr", "coding"]
# Écris maintenant ton propre robot, qui joue une autre carte de `view.hand`. Remplace les trois points : l’atelier vérifie qu’il ne triche jamais.

# %% tags=["en"]
def other_bot(view):
    ...


exercise("code_bot").check(other_bot)

# %% tags=["fr"]
def autre_robot(view):
    ...


exercise("code_bot").check(autre_robot)

# %% [markdown] tags=["en", "coding"]
# ## Step 2: look at the board
# `board.row_for(card)` gives the row where a card would go, or `None` for a low card. Try 44, then 5.

# %% [markdown] tags=["fr", "coding"]
# ## Étape 2 : regarder la table
# `board.row_for(card)` donne la rangée où irait une carte, ou `None` (« rien ») pour une carte faible. Essaie 44, puis 5.

# %%
print(board.row_for(44))

# %% [markdown] tags=["en", "coding"]
# Give each card a danger score: 100 for a low card, 200 for a sixth card, and 0 for the others. `if` works as in Scratch, `==` asks “is it equal?”, and `len` counts the cards in a row. The first `return` that is reached ends the function.

# %% [markdown] tags=["fr", "coding"]
# Donne à chaque carte une note de danger : 100 pour une carte faible, 200 pour une sixième carte, et 0 pour les autres. `if` est le « si » de Scratch, `==` demande « est-ce égal ? », et `len` compte les cartes d’une rangée. Le premier `return` atteint termine la fonction.


# %%
def danger(card, board):
    row = board.row_for(card)
    if row is None:
        return 100
    if len(board[row]) == 5:
        return 200
    return 0


danger(30, board)

# %% [markdown] tags=["en", "coding"]
# Now the bot goes through its hand with `for`, a “repeat” loop that takes each card in turn. The variable `best` remembers the least dangerous card so far.

# %% [markdown] tags=["fr", "coding"]
# Le robot parcourt maintenant sa main avec `for`, une boucle « répéter » qui prend chaque carte à son tour. La variable `best` retient la carte la moins dangereuse vue jusque-là.


# %%
def my_bot(view):
    best = min(view.hand)
    for card in view.hand:
        if danger(card, view.board) < danger(best, view.board):
            best = card
    return best


tournament(my_bot, bots.greedy, rounds=300, seed=1)

# %% [markdown] tags=["en", "coding"]
# ## Step 3: think of the others
# The wider the gap, the more cards can slip in before yours. The longer the row, the sooner yours is the sixth. So multiply the two! Only the end of `danger` changes.

# %% [markdown] tags=["fr", "coding"]
# ## Étape 3 : penser aux autres
# Plus l’écart est grand, plus il y a de cartes qui peuvent se glisser avant la tienne. Plus la rangée est longue, plus la tienne risque d’être la sixième. Alors multiplie les deux ! Seule la fin de `danger` change.


# %%
def danger(card, board):
    row = board.row_for(card)
    if row is None:
        return 100
    if len(board[row]) == 5:
        return 200
    gap = card - max(board[row])
    return gap * len(board[row])


tournament(my_bot, bots.greedy, rounds=300, seed=1)

# %% [markdown] tags=["en", "coding"]
# ## Step 4: one more idea
# Read the sentence under the table: can you tell the two bots apart yet? Try this: among the safe cards, prefer the high ones. Taking `card` off the score is enough.

# %% [markdown] tags=["fr", "coding"]
# ## Étape 4 : une idée de plus
# Lis la phrase sous le tableau : peut-on déjà départager les deux robots ? Essaie ceci : parmi les cartes sûres, préfère les grandes. Il suffit de retirer `card` de la note.


# %%
def danger(card, board):
    row = board.row_for(card)
    if row is None:
        return 100
    if len(board[row]) == 5:
        return 200
    gap = card - max(board[row])
    return gap * len(board[row]) - card


results = tournament(my_bot, bots.greedy, rounds=1000, seed=1)
results

# %% [markdown] tags=["en", "coding"]
# ## Skill or luck?
# Each dark line is a 95% interval: the bot’s true average is very likely inside it.

# %% [markdown] tags=["fr", "coding"]
# ## Talent ou hasard ?
# Chaque trait sombre est un intervalle à 95 % : la vraie moyenne du robot s’y trouve très probablement.

# %%
results.plot()

# %% [markdown] tags=["en", "coding"]
# Would 10 rounds have been enough? Change `seed` to get other cards. Then try 100 rounds, and 1,000.

# %% [markdown] tags=["fr", "coding"]
# Est-ce que 10 manches auraient suffi ? Change `seed` pour avoir d’autres cartes. Puis essaie 100 manches, et 1 000.

# %%
tournament(my_bot, bots.greedy, rounds=10, seed=1)

# %% [markdown] tags=["en", "coding"]
# ## Play against your bot
# Can you beat it? Can you make it stronger? Change the numbers in `danger`, seat more bots in the tournament, or challenge `bots.expert` over 50 rounds.

# %% [markdown] tags=["fr", "coding"]
# ## Joue contre ton robot
# Peux-tu le battre ? Peux-tu le rendre plus fort ? Change les nombres de `danger`, ajoute des robots au tournoi, ou défie `bots.expert` en 50 manches.

# %% tags=["en"]
play(Game("Blue", my_bot, seed=1))

# %% tags=["fr"]
play(Game("Bleu", my_bot, seed=1))
