# %% [markdown] tags=["en"]
# # Sampling
# A bot takes many heads in one round, and none in the next. How many rounds does it take to know how good it is? You find out in code cells, which show in JupyterLab.

# %% [markdown] tags=["fr"]
# # Échantillons
# Un robot ramasse beaucoup de têtes dans une manche, et aucune dans la suivante. Combien faut-il de manches pour connaître son niveau ? Tu le découvres dans des cellules de code, visibles dans JupyterLab.

# %% tags=["live"]
from workshop import *

set_language("en")

# %% [markdown] tags=["en", "coding"]
# ## Make your data
# Click in a cell, then press ▶ in the toolbar. Four bots play 2,000 rounds. `rows` has a line for each bot in each round: here is the first round.

# %% [markdown] tags=["fr", "coding"]
# ## Fabrique tes données
# Clique dans une cellule, puis sur ▶ dans la barre d’outils. Quatre robots jouent 2 000 manches. Dans `rows`, chaque ligne donne une manche (`round`), un robot (`bot`), sa place (`seat`) et ses têtes (`heads`). Voici la première manche.

# %% tags=["en"]
results = tournament(bots.greedy, bots.random, bots.random, bots.random, rounds=2000, seed=1)
results.rows[:4]

# %% tags=["fr"]
resultats = tournament(bots.greedy, bots.random, bots.random, bots.random, rounds=2000, seed=1)
resultats.rows[:4]

# %% [markdown] tags=["en", "coding"]
# This writes them in a file beside the notebook, for a spreadsheet or for `pandas.read_csv("tournament.csv")`.

# %% [markdown] tags=["fr", "coding"]
# Cette cellule les écrit dans un fichier à côté du carnet, pour un tableur ou pour `pandas.read_csv("tournoi.csv", sep=";")`.

# %% tags=["en"]
results.to_csv("tournament.csv")

# %% tags=["fr"]
resultats.to_csv("tournoi.csv")

# %% [markdown] tags=["en", "coding"]
# ## The population
# Keep the heads of `greedy`: those 2,000 numbers are our *population*. `pstdev` gives their standard deviation: how far they usually are from their mean.

# %% [markdown] tags=["fr", "coding"]
# ## La population
# Garde les têtes de `greedy` : ces 2 000 nombres sont notre *population*. `fmean` donne leur moyenne, et `pstdev` leur écart type, qui mesure leur dispersion.

# %% tags=["en"]
from statistics import fmean, pstdev

population = [row["heads"] for row in results.rows if row["bot"] == "greedy"]
print("Mean", round(fmean(population), 2))
print("Standard deviation", round(pstdev(population), 2))

# %% tags=["fr"]
from statistics import fmean, pstdev

population = [ligne["heads"] for ligne in resultats.rows if ligne["bot"] == "greedy"]
print("Moyenne", round(fmean(population), 2))
print("Écart type", round(pstdev(population), 2))

# %% [markdown] tags=["en", "coding"]
# Which score is the most common? Is it near the mean? Then change `"greedy"` to `"random"` above, and run both cells again.

# %% [markdown] tags=["fr", "coding"]
# Quel est le score le plus fréquent ? Est-il proche de la moyenne ? Ensuite, remplace `"greedy"` par `"random"` ci-dessus, et relance les deux cellules.

# %% tags=["en"]
histogram(population, "Heads in a round")

# %% tags=["fr"]
histogram(population, "Têtes dans une manche")

# %% [markdown] tags=["en", "corrected"]
# **Answer.** The most common score is 0, far below the mean: a few very bad rounds pull the mean up.

# %% [markdown] tags=["fr", "corrected"]
# **Réponse.** Le score le plus fréquent est 0, bien en dessous de la moyenne, que quelques très mauvaises manches tirent vers le haut.

# %% [markdown] tags=["en", "coding"]
# ## One sample
# A *sample* is a few rounds drawn at random. Change the number after `seed` several times: how far can the mean of 4 rounds be from the true mean?

# %% [markdown] tags=["fr", "coding"]
# ## Un échantillon
# Un *échantillon*, ce sont quelques manches tirées au hasard. Change plusieurs fois le nombre après `seed` : de combien la moyenne de 4 manches peut-elle s’éloigner de la vraie moyenne ?

# %% tags=["en"]
import random

random.seed(1)
sample = random.choices(population, k=4)
sample, fmean(sample)

# %% tags=["fr"]
import random

random.seed(1)
echantillon = random.choices(population, k=4)
echantillon, fmean(echantillon)

# %% [markdown] tags=["en", "coding"]
# ## Many samples
# Draw 500 samples of `n` rounds, and keep the mean of each. Run the cell, then move the slider: what happens to the centre of the histogram, and to its width?

# %% [markdown] tags=["fr", "coding"]
# ## Beaucoup d’échantillons
# Tire 500 échantillons de `n` manches, et garde la moyenne de chacun. Exécute la cellule, puis déplace le curseur : que deviennent le centre de l’histogramme, et sa largeur ?

# %% tags=["en", "varies"]
from ipywidgets import SelectionSlider, interact


def means(n):
    return [fmean(random.choices(population, k=n)) for _ in range(500)]


@interact(n=SelectionSlider(options=[1, 4, 16, 64, 256], value=4))
def explore(n):
    found = means(n)
    print("Standard deviation of the means", round(pstdev(found), 2))
    return histogram(found, f"Means of samples of {n}", up_to=max(population))

# %% tags=["fr", "varies"]
from ipywidgets import SelectionSlider, interact


def moyennes(n):
    return [fmean(random.choices(population, k=n)) for _ in range(500)]


@interact(n=SelectionSlider(options=[1, 4, 16, 64, 256], value=4))
def explorer(n):
    trouvees = moyennes(n)
    print("Écart type des moyennes", round(pstdev(trouvees), 2))
    return histogram(trouvees, f"Moyennes des échantillons de taille {n}", up_to=max(population))

# %% [markdown] tags=["en", "coding"]
# ## Find the law
# Here are the widths side by side. When `n` is 4 times as large, by how much is the standard deviation divided?

# %% [markdown] tags=["fr", "coding"]
# ## Trouve la loi
# Voici les largeurs côte à côte. Quand `n` est multiplié par 4, par combien l’écart type est-il divisé ?

# %% tags=["en"]
random.seed(1)
for n in [1, 4, 16, 64, 256]:
    print(f"n = {n:3}   {pstdev(means(n)):.2f}")

# %% tags=["fr"]
random.seed(1)
for n in [1, 4, 16, 64, 256]:
    print(f"n = {n:3}   {pstdev(moyennes(n)):.2f}")

# %% [markdown] tags=["en", "coding"]
# Write that law in place of the three dots. `sigma` is the standard deviation of the population, and `n ** 0.5` is the square root of `n`.

# %% [markdown] tags=["fr", "coding"]
# Écris cette loi à la place des trois points. `sigma` est l’écart type de la population, et `n ** 0.5` la racine carrée de `n`.

# %% tags=["en", "blank"]
def spread_of_means(sigma, n):
    ...

# %% tags=["en", "corrected"]
def spread_of_means(sigma, n):
    return sigma / n ** 0.5

# %% tags=["en"]
exercise("code", cases=[((6, 1), 6), ((6, 4), 3), ((6, 16), 1.5), ((8, 100), 0.8)]).check(spread_of_means)

# %% tags=["fr", "blank"]
def ecart_type_des_moyennes(sigma, n):
    ...

# %% tags=["fr", "corrected"]
def ecart_type_des_moyennes(sigma, n):
    return sigma / n ** 0.5

# %% tags=["fr"]
exercise("code", cases=[((6, 1), 6), ((6, 4), 3), ((6, 16), 1.5), ((8, 100), 0.8)]).check(ecart_type_des_moyennes)

# %% [markdown] tags=["en", "coding"]
# The spread shrinks like 1/√n: to be 10 times as precise, you need 100 times as many rounds.
#
# ## Better, or lucky?
# This bot always plays its highest card. Over 20 rounds, how many heads a round does it save over a bot that plays any card?

# %% [markdown] tags=["fr", "coding"]
# La dispersion diminue comme 1/√n : pour être 10 fois plus précis, il faut 100 fois plus de manches.
#
# ## Meilleur, ou chanceux ?
# Ce robot joue toujours sa plus grande carte. En 20 manches, combien de têtes par manche évite-t-il, par rapport à un robot qui joue n’importe quelle carte ?

# %% tags=["en"]
def highest(view):
    return max(view.hand)


def lead(bot, seed):
    match = tournament(bot, bots.random, bots.random, bots.random, rounds=n, seed=seed)
    return match.mean_heads[1] - match.mean_heads[0]


n = 20
observed = lead(highest, seed=1)
round(observed, 2)

# %% tags=["fr"]
def plus_grande(vue):
    return max(vue.hand)


def avance(robot, graine):
    match = tournament(robot, bots.random, bots.random, bots.random, rounds=n, seed=graine)
    return match.mean_heads[1] - match.mean_heads[0]


n = 20
observee = avance(plus_grande, graine=1)
round(observee, 2)

# %% [markdown] tags=["en", "coding"]
# Could luck alone do that? Put a random bot in its seat 100 times, and count the gaps that are at least as large. If there are 5 or more, luck is still a good explanation.
#
# Then try `n = 400` above, and run both cells again. What do you conclude?

# %% [markdown] tags=["fr", "coding"]
# Le hasard seul peut-il en faire autant ? Mets 100 fois à sa place un robot qui joue au hasard, et compte les écarts au moins aussi grands. S’il y en a 5 ou plus, le hasard reste une bonne explication.
#
# Ensuite, essaie `n = 400` ci-dessus, et relance les deux cellules. Qu’en conclus-tu ?

# %% tags=["en"]
by_luck = [lead(bots.random, seed) for seed in range(100)]
sum(abs(gap) >= abs(observed) for gap in by_luck)

# %% tags=["fr"]
par_hasard = [avance(bots.random, graine) for graine in range(100)]
sum(abs(ecart) >= abs(observee) for ecart in par_hasard)

# %% [markdown] tags=["en", "corrected"]
# **Answer.** Over 20 rounds, luck often makes such a gap, so nothing is proved. Over 400 it hardly ever does: at this table, the highest card is the better choice.

# %% [markdown] tags=["fr", "corrected"]
# **Réponse.** En 20 manches, le hasard crée souvent un tel écart : rien n’est prouvé. En 400 manches, il n’y arrive presque jamais : à cette table, la plus grande carte est un meilleur choix.

# %% [markdown] tags=["en", "coding"]
# The sentence under a tournament answers the same question, with the law that you found.

# %% [markdown] tags=["fr", "coding"]
# La phrase sous un tournoi répond à la même question, grâce à la loi que tu as trouvée.

# %% tags=["en"]
tournament(highest, bots.random, bots.random, bots.random, rounds=400, seed=1)

# %% tags=["fr"]
tournament(plus_grande, bots.random, bots.random, bots.random, rounds=400, seed=1)

# %% [markdown] tags=["en", "coding"]
# ## Your own chart
# Scientists draw their charts with the matplotlib library. Here is the same histogram: change its colour, or its `bins`. On the workshop’s web site, this cell alone needs a download.

# %% [markdown] tags=["fr", "coding"]
# ## Ton propre graphique
# Les scientifiques tracent leurs graphiques avec la bibliothèque matplotlib. Voici le même histogramme : change sa couleur, ou ses classes, `bins`. Sur le site web de l’atelier, seule cette cellule demande un téléchargement.

# %% tags=["en"]
import matplotlib.pyplot as plt

print("Histogram of the heads in a round")
plt.figure(figsize=(7, 3))
plt.hist(population, bins=range(max(population) + 2), color="teal")
plt.xlabel("Heads in a round")
plt.ylabel("How many")
plt.show()

# %% tags=["fr"]
import matplotlib.pyplot as plt

print("Histogramme des têtes dans une manche")
plt.figure(figsize=(7, 3))
plt.hist(population, bins=range(max(population) + 2), color="teal")
plt.xlabel("Têtes dans une manche")
plt.ylabel("Effectif")
plt.show()
