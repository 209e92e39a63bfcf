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
# ## Let your bot play
# You enter your bot in the class league at the end of [page 9](page:bot). It stays entered while that page is open, and plays from there. At a table, it plays for you only if you press **Let my bot play**, and you can take your seat back at any time.

# %% [markdown] tags=["fr", "coding"]
# ## Fais jouer ton robot
# Tu inscris ton robot au championnat de la classe à la fin de la [page 9](page:bot). Il reste inscrit tant que cette page est ouverte, et c’est là qu’il joue. À une table, il ne joue pour toi que si tu touches **Faire jouer mon robot**, et tu peux reprendre ta place quand tu veux.
