# %% [markdown] tags=["en"]
# # The sixth card

# %% [markdown] tags=["fr"]
# # La sixième carte

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
lesson("sixth_card")

# %% [markdown] tags=["en"]
# **The rule.** A row holds five cards. Whoever must place the sixth takes those five, and their card starts the row again.

# %% [markdown] tags=["fr"]
# **La règle.** Une rangée contient cinq cartes. Qui doit poser la sixième ramasse ces cinq cartes, et sa carte recommence la rangée.

# %% [markdown] tags=["en"]
# ## Your turn
# Right answers without help earn stars, and three stars finish a level.

# %% [markdown] tags=["fr"]
# ## À toi
# Les bonnes réponses sans aide donnent des étoiles, et trois étoiles terminent un niveau.

# %% tags=["live"]
exercise("sixth_card")

# %% [markdown] tags=["en"]
# ## Finished early? The safe card

# %% [markdown] tags=["fr"]
# ## Tu as fini ? La carte sûre

# %% tags=["live"]
exercise("safe_card")

# %% [markdown] tags=["en", "coding"]
# ## Inquiry: a round in which nobody takes?
# {{how}}
#
# > **New in Python: a loop that plays.** `board.place(card)` gives a *move*, and `move.board` is the board after it. With `board = move.board`, the next card finds the board as this one left it.
#
# Which of these three cards takes the row? Say it, then run the cell. What changes if you delete its last line?

# %% [markdown] tags=["fr", "coding"]
# ## Enquête : une manche où personne ne ramasse ?
# {{how}}
#
# > **Nouveau en Python : une boucle qui joue.** `table.place(carte)` donne un *coup*, et `coup.board` est la table après ce coup. Avec `table = coup.board`, la carte suivante trouve la table comme celle-ci l’a laissée.
#
# Laquelle de ces trois cartes ramasse la rangée ? Dis-le, puis exécute la cellule. Que se passe-t-il si tu effaces sa dernière ligne ?

# %% tags=["en", "guess"]
board = Board([61, 65, 70, 71], 27, 38, 22)
for card in sorted([90, 75, 80]):
    move = board.place(card)
    print(move)
    board = move.board

# %% tags=["fr", "guess"]
table = Board([61, 65, 70, 71], 27, 38, 22)
for carte in sorted([90, 75, 80]):
    coup = table.place(carte)
    print(coup)
    table = coup.board

# %% [markdown] tags=["en", "coding"]
# **Guess.** Four players have ten cards each. With a lot of luck, could they finish the round without anyone taking a row?
#
# **Run** a whole round: a loop for the turns, and inside it a loop for the four cards. `deck.pop()` draws a card. Here, a low card always takes row A.

# %% [markdown] tags=["fr", "coding"]
# **Devine.** Quatre joueurs ont dix cartes chacun. Avec beaucoup de chance, peuvent-ils finir la manche sans que personne ne ramasse ?
#
# **Exécute** une manche entière : une boucle pour les tours et, dedans, une boucle pour les quatre cartes. `paquet.pop()` pioche une carte. Ici, une carte faible ramasse toujours la rangée A.

# %% tags=["en", "guess", "varies"]
from random import sample

deck = sample(range(1, 105), 104)
board = Board(deck.pop(), deck.pop(), deck.pop(), deck.pop())
takes = 0
for turn in range(1, 11):
    for card in sorted([deck.pop(), deck.pop(), deck.pop(), deck.pop()]):
        move = board.place(card, take="A")
        board = move.board
        if move.heads > 0:
            takes = takes + 1
    print("Turn", turn, "| rows taken:", takes, "| cards on the board:", len(board.cards))
board

# %% tags=["fr", "guess", "varies"]
from random import sample

paquet = sample(range(1, 105), 104)
table = Board(paquet.pop(), paquet.pop(), paquet.pop(), paquet.pop())
prises = 0
for tour in range(1, 11):
    for carte in sorted([paquet.pop(), paquet.pop(), paquet.pop(), paquet.pop()]):
        coup = table.place(carte, take="A")
        table = coup.board
        if coup.heads > 0:
            prises = prises + 1
    print("Tour", tour, "| rangées ramassées :", prises, "| cartes sur la table :", len(table.cards))
table

# %% [markdown] tags=["en", "coding"]
# **Look.** Run it ten times. What is your record for the fewest rows taken? And for the most cards on the board?

# %% [markdown] tags=["fr", "coding"]
# **Observe.** Exécute-la dix fois. Combien de rangées sont ramassées, au minimum ? Et combien de cartes tiennent sur la table, au maximum ?

# %% [markdown] tags=["en", "coding"]
# <details><summary>Why? Explain it first, then open this.</summary>
#
# Count the room. The board has 4 × 5 = 20 places. A round brings 4 + 40 = 44 cards, so at least 24 of them must leave.
#
# A take removes five cards at most, and four takes would remove only 20. However lucky the players are, there are at least 5 takes. You cannot prevent them: you can only leave them to the others!
#
# </details>

# %% [markdown] tags=["fr", "coding"]
# <details><summary>Pourquoi ? Explique d’abord, puis ouvre ici.</summary>
#
# Compte la place. La table a 4 × 5 = 20 cases. Une manche y amène 4 + 40 = 44 cartes : au moins 24 doivent donc repartir.
#
# On ramasse au plus cinq cartes à la fois, et quatre prises n’en enlèveraient que 20. Même avec toute la chance du monde, il y a au moins 5 prises. Tu ne peux pas les empêcher : tu peux seulement les laisser aux autres !
#
# </details>

# %% [markdown] tags=["coding"]
# {{challenge find_longest_run}}

# %% tags=["blank"]
exercise("find_longest_run").check([62, 63, ...])

# %% tags=["corrected"]
exercise("find_longest_run").check([62, 63, 64, 65, 39, 40, 41, 42, 28, 29, 30, 31, 23, 24, 25, 26])
