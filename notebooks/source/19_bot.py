# %% [markdown] tags=["en"]
# # Write a bot
# In five steps, you write a program that plays the game. The code cells show in JupyterLab.

# %% [markdown] tags=["fr"]
# # Écris un robot
# En cinq étapes, tu écris un programme qui joue à ta place. Les cellules de code sont visibles dans JupyterLab.

# %% [markdown] tags=["en", "coding"]
# 1. Click in a cell, then press ▶ in the toolbar. Go down the page one cell at a time.
# 2. Where you see three dots, `...`, write your own code. The kit checks it, and shows a position where it goes wrong.
# 3. Stuck? Open the first hint, then the second.

# %% [markdown] tags=["fr", "coding"]
# 1. Clique dans une cellule, puis sur ▶ dans la barre d’outils. Descends dans la page, une cellule après l’autre.
# 2. Là où tu vois trois points, `...`, écris ton code. L’atelier le vérifie, et te montre une position où il se trompe.
# 3. En panne ? Ouvre le premier indice, puis le second.

# %% tags=["live"]
from workshop import *

set_language("en")

# %% [markdown] tags=["en", "coding"]
# ## What a bot sees
# A bot is a function, like a block of your own in Scratch. It is given a `view`, with its hand and the board. It answers with a card.

# %% [markdown] tags=["fr", "coding"]
# ## Ce que voit un robot
# Un robot est une fonction, comme un bloc que tu crées dans Scratch. Il reçoit une `vue`, avec sa main et la table. Il répond par une carte.

# %% tags=["en"]
board = Board([12, 15, 19, 23, 27], [38, 42], [61, 65, 70], 88)
game = Game("Blue", "Red", board=board, hands=[[8, 30, 44, 72, 92], [1, 2, 3, 4, 6]])
view = game.view("Blue")
view

# %% tags=["fr"]
table = Board([12, 15, 19, 23, 27], [38, 42], [61, 65, 70], 88)
partie = Game("Bleu", "Rouge", board=table, hands=[[8, 30, 44, 72, 92], [1, 2, 3, 4, 6]])
vue = partie.view("Bleu")
vue

# %% [markdown] tags=["en", "coding"]
# `view.hand` holds its cards, lowest first. It is a *tuple*: you can read it, but not change it. Guess each line, then run the cell.

# %% [markdown] tags=["fr", "coding"]
# `vue.hand` contient ses cartes, de la plus petite à la plus grande. C’est un *tuple* : on peut le lire, mais pas le modifier. Devine chaque ligne, puis exécute la cellule.

# %% tags=["en"]
print(view.hand)
print(view.hand[0])
print(len(view.hand))

# %% tags=["fr"]
print(vue.hand)
print(vue.hand[0])
print(len(vue.hand))

# %% [markdown] tags=["en", "coding"]
# ## Step 1: play a card
# `def` defines the function, and `return` gives its answer. Make your first bot return a card of its hand, whichever you like.
#
# {{hints code_bot}}

# %% [markdown] tags=["fr", "coding"]
# ## Étape 1 : jouer une carte
# `def` définit la fonction, et `return` donne sa réponse. Fais renvoyer à ton premier robot une carte de sa main, celle que tu veux.
#
# {{hints code_bot}}

# %%
# {{exercise code_bot}}

# %% [markdown] tags=["en", "coding"]
# ## Step 2: measure the gap
# To play well, a bot must look at the board. Here are its tools. Try `row_for` with 72, then with 8: `None` means “no row”.

# %% [markdown] tags=["fr", "coding"]
# ## Étape 2 : mesurer l’écart
# Pour bien jouer, un robot doit regarder la table. Voici ses outils. Essaie `row_for` avec 72, puis avec 8 : `None` veut dire « aucune rangée ».

# %% tags=["en"]
print(board.row_for(44))
print(board["B"])
print(board["B"][-1])
print(heads(board["B"]))

# %% tags=["fr"]
print(table.row_for(44))
print(table["B"])
print(table["B"][-1])
print(heads(table["B"]))

# %% [markdown] tags=["en", "coding"]
# Return the gap between the card and the end of its row: 44 goes after 42, so its gap is 2. For a low card, return `None`.
#
# {{hints code_gap}}

# %% [markdown] tags=["fr", "coding"]
# Renvoie l’écart entre la carte et la fin de sa rangée. Le 44 va après le 42, donc son écart est 2. Pour une carte faible, renvoie `None`.
#
# {{hints code_gap}}

# %%
# {{exercise code_gap}}

# %% [markdown] tags=["en", "coding"]
# ## Step 3: count the cost
# How many heads would this card take if it were placed now? A low card takes the cheapest row, a sixth card takes its own row, and any other takes nothing.
#
# `if` works as in Scratch, and `==` asks “is it equal?”. The first `return` that is reached ends the function.
#
# {{hints code_cost}}

# %% [markdown] tags=["fr", "coding"]
# ## Étape 3 : calculer le coût
# Combien de têtes cette carte ramasserait-elle si on la posait maintenant ? Une carte faible ramasse la rangée la moins chère, une sixième carte ramasse sa rangée, et les autres ne ramassent rien.
#
# `if` est le « si » de Scratch, et `==` demande « est-ce égal ? ». Le premier `return` atteint termine la fonction.
#
# {{hints code_cost}}

# %%
# {{exercise code_cost}}

# %% [markdown] tags=["en", "coding"]
# ## Step 4: a careful bot
# `for` is a “repeat” loop that takes each card in turn. Use your `cost`, so that `best` ends up as the card that costs the least.
#
# {{hints code_careful}}

# %% [markdown] tags=["fr", "coding"]
# ## Étape 4 : un robot prudent
# `for` est une boucle « répéter » qui prend chaque carte à son tour. Sers-toi de ta fonction `cout`, pour que `meilleure` soit à la fin la carte qui coûte le moins.
#
# {{hints code_careful}}

# %%
# {{exercise code_careful}}

# %% [markdown] tags=["en", "coding"]
# Does it beat a bot that plays any card? Fewest heads wins. Each dark line is a 95% interval: the bot’s true average is very likely inside it.
#
# Would 10 rounds be enough to tell? Change `seed` to get other cards. Then try `bots.greedy` as the opponent.

# %% [markdown] tags=["fr", "coding"]
# Bat-il un robot qui joue n’importe quelle carte ? Le moins de têtes gagne. Chaque trait sombre est un intervalle à 95 % : la vraie moyenne du robot s’y trouve très probablement.
#
# Est-ce que 10 manches suffiraient pour le savoir ? Change `seed` pour avoir d’autres cartes. Puis essaie `bots.greedy` comme adversaire.

# %% tags=["en"]
results = tournament(careful_bot, bots.random, rounds=100, seed=1)
results.plot()

# %% tags=["fr"]
resultats = tournament(robot_prudent, bots.random, rounds=100, seed=1)
resultats.plot()

# %% [markdown] tags=["en", "coding"]
# ## Step 5: climb the ladder
# Now the ideas are yours. Four opponents are waiting: `bots.random`, `bots.greedy`, `bots.careful` (craftier than yours of step 4) and `bots.expert`. The step is solved once you beat the second by at least one head a round. How high can you go?
#
# A bot may also read `view.unseen`, the cards that it has not seen yet. To choose at random, use `view.rng.choice(view.hand)`. It can remember things in a global variable: a new round starts when `view.history` is empty.
#
# {{hints code_ladder}}

# %% [markdown] tags=["fr", "coding"]
# ## Étape 5 : grimper à l’échelle
# Maintenant, à toi d’avoir des idées. Quatre adversaires t’attendent : le hasard (`bots.random`), le glouton (`bots.greedy`), le prudent (`bots.careful`, plus malin que celui de l’étape 4) et l’expert (`bots.expert`). L’étape est réussie quand tu bats le glouton d’au moins une tête par manche. Jusqu’où iras-tu ?
#
# Un robot peut aussi lire `vue.unseen`, les cartes qu’il n’a pas encore vues. Pour tirer au sort, écris `vue.rng.choice(vue.hand)`. Il peut retenir des choses dans une variable globale : une nouvelle manche commence quand `vue.history` est vide.
#
# {{hints code_ladder}}

# %%
# {{exercise code_ladder}}

# %% [markdown] tags=["en", "coding"]
# ## Play against your bot
# Can you beat it? If it makes a silly move, you have found your next idea.

# %% [markdown] tags=["fr", "coding"]
# ## Joue contre ton robot
# Peux-tu le battre ? S’il joue un mauvais coup, tu tiens ta prochaine idée.

# %% tags=["en"]
play(Game("Blue", my_bot, rounds=1, seed=1))

# %% tags=["fr"]
play(Game("Bleu", mon_robot, rounds=1, seed=1))

# %% [markdown] tags=["en", "coding"]
# ## Enter the class league
# When your teacher says so, run this cell. To enter a better bot, run its cell, then this one again.
#
# Once you have joined, your teacher sees your number of tries at each step, and the last function that you checked.

# %% [markdown] tags=["fr", "coding"]
# ## Inscris-toi au championnat de la classe
# Quand ton professeur le dit, exécute cette cellule. Pour inscrire un meilleur robot, exécute sa cellule, puis de nouveau celle-ci.
#
# Une fois que tu as rejoint la classe, ton professeur voit ton nombre d’essais à chaque étape, et la dernière fonction que tu as fait vérifier.

# %% tags=["en"]
join(bot=my_bot)

# %% tags=["fr"]
join(bot=mon_robot)
