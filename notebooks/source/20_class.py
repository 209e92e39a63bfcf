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
# Run this cell, and your bot takes your seat. It runs here, in your own notebook, and is entered in the class league too. To play by hand again, remove `bot=my_bot` and run it again.

# %% [markdown] tags=["fr", "coding"]
# ## Pour aller plus loin : fais jouer ton robot
# Exécute cette cellule, et ton robot prend ta place. Il tourne ici, dans ton carnet, et il est aussi inscrit au championnat de la classe. Pour rejouer à la main, enlève `bot=mon_robot` et exécute-la de nouveau.

# %% tags=["en"]
def my_bot(view):
    return min(view.hand)


join(bot=my_bot)

# %% tags=["fr"]
def mon_robot(vue):
    return min(vue.hand)


join(bot=mon_robot)
