# %% [markdown] tags=["en"]
# # Six qui prend
#
# <div class="sqp-menu leader">
#
# - [For the leader: the 15 minutes, on the projector](page:leader)
#
# </div>
#
# Put the numbers in order, think ahead, and leave the bull heads to the others! Start with page 0.

# %% [markdown] tags=["fr"]
# # Six qui prend
#
# <div class="sqp-menu leader">
#
# - [Pour le meneur : les 15 minutes, au vidéoprojecteur](page:leader)
#
# </div>
#
# Range les nombres, réfléchis avant de jouer, et laisse les têtes de bœuf aux autres ! Commence par la page 0.

# %% [markdown] tags=["en"]
# ## The rules
#
# <div class="sqp-menu rules">
#
# - [**0** The cards](page:cards)
# - [**1** Increasing order](page:increasing_order)
# - [**2** Smallest gap](page:smallest_gap)
# - [**3** The low card](page:low_card)
# - [**4** The sixth card](page:sixth_card)
# - [**5** Counting heads](page:heads)
#
# </div>

# %% [markdown] tags=["fr"]
# ## Les règles
#
# <div class="sqp-menu rules">
#
# - [**0** Les cartes](page:cards)
# - [**1** Valeurs croissantes](page:increasing_order)
# - [**2** La plus petite différence](page:smallest_gap)
# - [**3** La carte faible](page:low_card)
# - [**4** La sixième carte](page:sixth_card)
# - [**5** Compter les têtes](page:heads)
#
# </div>

# %% [markdown] tags=["en"]
# ## Playing
#
# <div class="sqp-menu playing">
#
# - [**6** A full game](page:game)
# - [**7** Variants](page:variants)
# - [**10** With the class](page:class)
#
# </div>

# %% [markdown] tags=["fr"]
# ## Jouer
#
# <div class="sqp-menu playing">
#
# - [**6** Une partie](page:game)
# - [**7** Variantes](page:variants)
# - [**10** Avec la classe](page:class)
#
# </div>

# %% [markdown] tags=["en"]
# ## Thinking
#
# <div class="sqp-menu thinking">
#
# - [**7b** Think before you play](page:course)
# - [**8** Strategy](page:strategy)
#
# </div>

# %% [markdown] tags=["fr"]
# ## Réfléchir
#
# <div class="sqp-menu thinking">
#
# - [**7b** Réfléchir avant de jouer](page:course)
# - [**8** Stratégie](page:strategy)
#
# </div>

# %% [markdown] tags=["en", "coding"]
# ## Programming
#
# <div class="sqp-menu programming">
#
# - [**9** Write a bot](page:bot)
# - [**11** Sampling](page:sampling)
# - [**12** Write a solver](page:solver)
#
# </div>

# %% [markdown] tags=["fr", "coding"]
# ## Programmer
#
# <div class="sqp-menu programming">
#
# - [**9** Écrire un robot](page:bot)
# - [**11** Échantillons](page:sampling)
# - [**12** Écrire un solveur](page:solver)
#
# </div>

# %% tags=["live"]
from workshop import *

set_language("en")

# %% [markdown] tags=["en", "coding"]
# For coders: [twelve calls to remember](page:calls). For teachers: [write your own lesson](page:own_lesson).

# %% [markdown] tags=["en"]
# *6 nimmt!* is a game by Wolfgang Kramer, published by Amigo. This kit is an unofficial teaching aid.

# %% [markdown] tags=["fr", "coding"]
# Pour programmer : [douze appels à retenir](page:calls). Pour les enseignants : [créer votre leçon](page:own_lesson).

# %% [markdown] tags=["fr"]
# *Six qui prend* (*6 nimmt!*) est un jeu de Wolfgang Kramer, édité par Amigo. Cet atelier est un support pédagogique non officiel.
