# %% [markdown] tags=["en"]
# # With the class

# %% [markdown] tags=["fr"]
# # Avec la classe

# %% tags=["live"]
from workshop import *

set_language("en")

# %% tags=["live"]
join()

# %% [markdown] tags=["en", "coding"]
# ## For coders: let your bot play
# Run this cell to enter your bot in the class league. It runs here, in your own notebook. At a table, it plays for you only if you press **Let my bot play**, and you can take your seat back at any time.

# %% [markdown] tags=["fr", "coding"]
# ## Pour aller plus loin : fais jouer ton robot
# Exécute cette cellule pour inscrire ton robot au championnat de la classe. Il tourne ici, dans ton carnet. À une table, il ne joue pour toi que si tu touches **Faire jouer mon robot**, et tu peux reprendre ta place quand tu veux.

# %% tags=["en"]
def my_bot(view):
    return min(view.hand)


join(bot=my_bot)

# %% tags=["fr"]
def mon_robot(vue):
    return min(vue.hand)


join(bot=mon_robot)
