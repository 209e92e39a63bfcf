# %% [markdown] tags=["en"]
# # A full game

# %% [markdown] tags=["fr"]
# # Une partie

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
play()

# %% [markdown] tags=["en"]
# **The rule.** In each turn, everyone chooses a card in secret, and the cards are placed from lowest to highest. When the game ends, whoever has taken the fewest heads wins.

# %% [markdown] tags=["fr"]
# **La règle.** À chaque tour, chacun choisit une carte en secret, puis on les pose de la plus petite à la plus grande. À la fin de la partie, qui a ramassé le moins de têtes gagne.

# %% [markdown] tags=["en", "coding"]
# ## Inquiry: when do the heads fall?
# {{how}}
#
# > **New in Python: `observe`.** It is like Scratch’s *when I receive*. After `game.observe(announce)`, the game calls your function by itself, after every move.
#
# This cell starts a game against a bot, plays two cards, and takes one back. How many lines will it print?

# %% [markdown] tags=["fr", "coding"]
# ## Enquête : quand les têtes tombent-elles ?
# {{how}}
#
# > **Nouveau en Python : `observe`.** C’est un peu le *quand je reçois* de Scratch. Après `partie.observe(annoncer)`, la partie appelle ta fonction toute seule, après chaque coup.
#
# Cette cellule lance une partie contre un robot, joue deux cartes, et en reprend une (`undo`). Combien de lignes va-t-elle afficher ?

# %% tags=["en", "guess"]
def announce(game):
    print("My hand:", game.hand())


game = Game("Blue", bots.greedy, seed=1)
game.observe(announce)
game.play(max(game.hand()))
game.play(max(game.hand()))
game.undo()

# %% tags=["fr", "guess"]
def annoncer(partie):
    print("Ma main :", partie.hand())


partie = Game("Bleu", bots.greedy, seed=1)
partie.observe(annoncer)
partie.play(max(partie.hand()))
partie.play(max(partie.hand()))
partie.undo()

# %% [markdown] tags=["en", "coding"]
# This function draws the scores with matplotlib, which scientists use for their charts. You need not understand every line: just run the cell. Later, try `"*"` in place of `"o"`.

# %% [markdown] tags=["fr", "coding"]
# Cette fonction trace les scores avec matplotlib, l’outil des scientifiques pour leurs graphiques. Inutile de comprendre chaque ligne : exécute simplement la cellule. Plus tard, essaie `"*"` à la place de `"o"`.

# %% tags=["en", "guess"]
from io import BytesIO

from matplotlib.figure import Figure


def draw_scores(game):
    turn = 10 - len(game.hand())
    scores[turn:] = [list(game.scores.values())]
    figure = Figure(figsize=(2.2, 4), layout="tight")
    axes = figure.subplots()
    axes.plot(scores, marker="o", label=names)
    axes.set(xlim=(0, 10.5), ylim=(-1, max(20, *scores[-1]) + 1), xlabel="Turn", ylabel="Heads")
    axes.locator_params(integer=True)
    axes.legend(loc="upper left")
    picture = BytesIO()
    figure.savefig(picture)
    chart.value = picture.getvalue()

# %% tags=["fr", "guess"]
from io import BytesIO

from matplotlib.figure import Figure


def tracer_les_scores(partie):
    tour = 10 - len(partie.hand())
    scores[tour:] = [list(partie.scores.values())]
    figure = Figure(figsize=(2.2, 4), layout="tight")
    axes = figure.subplots()
    axes.plot(scores, marker="o", label=noms)
    axes.set(xlim=(0, 10.5), ylim=(-1, max(20, *scores[-1]) + 1), xlabel="Tour", ylabel="Têtes")
    axes.locator_params(integer=True)
    axes.legend(loc="upper left")
    image = BytesIO()
    figure.savefig(image)
    graphique.value = image.getvalue()

# %% [markdown] tags=["en", "coding"]
# **Guess.** Are more heads taken in the first five turns of a round, in the last five, or about as many in each?
#
# **Run** the cell, and play the round: the chart follows your moves. If the workshop’s web site cannot load matplotlib, keep only the line that starts with `game =`, and write `play(game)` under it.

# %% [markdown] tags=["fr", "coding"]
# **Devine.** Ramasse-t-on plus de têtes pendant les cinq premiers tours d’une manche, pendant les cinq derniers, ou à peu près autant ?
#
# **Exécute** la cellule, et joue la manche : le graphique suit tes coups. Si le site web de l’atelier n’arrive pas à charger matplotlib, ne garde que la ligne qui commence par `partie =`, et écris `play(partie)` en dessous.

# %% tags=["en", "guess", "varies"]
from ipywidgets import HBox, Image, VBox

game = Game("Blue", bots.greedy, bots.careful, rounds=1, seed=7)
names = ["Blue", "Greedy", "Careful"]
scores = []
chart = Image()
draw_scores(game)
game.observe(draw_scores)
HBox([play(game).widget, VBox([chart])])

# %% tags=["fr", "guess", "varies"]
from ipywidgets import HBox, Image, VBox

partie = Game("Bleu", bots.greedy, bots.careful, rounds=1, seed=7)
noms = ["Bleu", "Glouton", "Prudent"]
scores = []
graphique = Image()
tracer_les_scores(partie)
partie.observe(tracer_les_scores)
HBox([play(partie).widget, VBox([graphique])])

# %% [markdown] tags=["en", "coding"]
# **Look.** Do the lines climb steadily, or in jumps? Where are the biggest jumps? Another number after `seed` deals other cards; come back to 7 for the challenge.

# %% [markdown] tags=["fr", "coding"]
# **Observe.** Les courbes montent-elles doucement, ou par sauts ? Où sont les plus grands sauts ? Avec un autre nombre après `seed`, tu auras d’autres cartes ; reviens à 7 pour le défi.

# %% [markdown] tags=["en", "coding"]
# <details><summary>Why? Explain it first, then open this.</summary>
#
# Heads come a whole row at a time, so each line is a staircase. At first the rows are short: few cards are sixth cards, and a low card is cheap. Later the rows are long, and you have few cards left to choose from.
#
# When three bots play hundreds of rounds, about three quarters of the heads fall in the last five turns. An early lead does not mean much!
#
# </details>

# %% [markdown] tags=["fr", "coding"]
# <details><summary>Pourquoi ? Explique d’abord, puis ouvre ici.</summary>
#
# Les têtes arrivent par rangées entières : chaque courbe est donc un escalier. Au début, les rangées sont courtes : les sixièmes cartes sont rares, et une carte faible coûte peu. Plus tard, les rangées sont longues, et tu n’as presque plus le choix.
#
# Quand trois robots jouent des centaines de manches, environ les trois quarts des têtes tombent pendant les cinq derniers tours. Mener au début ne veut pas dire grand-chose !
#
# </details>

# %% [markdown] tags=["coding"]
# {{challenge find_clean_round}}

# %% tags=["en", "blank"]
exercise("find_clean_round").check(game)

# %% tags=["fr", "blank"]
exercise("find_clean_round").check(partie)

# %% tags=["en", "corrected"]
game = Game("Blue", bots.greedy, bots.careful, rounds=1, seed=7)
for card in [94, 46, 47, 35, 60, 13, 16, 28, 19, 24]:
    game.play(card)
exercise("find_clean_round").check(game)

# %% tags=["fr", "corrected"]
partie = Game("Bleu", bots.greedy, bots.careful, rounds=1, seed=7)
for carte in [94, 46, 47, 35, 60, 13, 16, 28, 19, 24]:
    partie.play(carte)
exercise("find_clean_round").check(partie)
