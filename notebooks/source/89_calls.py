# %% [markdown] tags=["en"]
# # Twelve calls to remember
# Copy one into any page, or try it here. The code cells show in JupyterLab.

# %% [markdown] tags=["fr"]
# # Douze appels à retenir
# Recopies-en un dans n’importe quelle page, ou essaie-le ici. Les cellules de code sont visibles dans JupyterLab.

# %% tags=["live"]
from workshop import *

set_language("en")

# %% [markdown] tags=["en", "coding"]
# | To get | Write | Which gives |
# |---|---|---|
# | The heads of one card, or of several | `heads([55, 10, 7])` | `11` |
# | The deck, painted by a function | `paint_deck(heads)` | a picture |
# | A board of four rows | `board = Board(61, 27, [38, 42], 22)` | |
# | The cards of a row; add `[-1]` for its last | `board["C"]` | `(38, 42)` |
# | The row of a card, or `None` if it is low | `board.row_for(59)` | `'C'` |
# | A move, with its `.row`, `.heads` and new `.board` | `board.place(2, take="C").heads` | `2` |
# | The moves of a turn, lowest card first | `board.place_all([65, 44])` | a picture |
# | A game between names and bots | `game = Game("Blue", bots.greedy, seed=1)` | |
# | Your hand; see also `game.board` and `game.scores` | `len(game.hand())` | `10` |
# | A card played; `game.undo()` takes it back | `game.play(max(game.hand()))` | |
# | That game on screen | `play(game)` | a screen |
# | Many rounds between bots | `tournament(bots.greedy, bots.random, rounds=100)` | a table |
#
# Try them here:

# %% [markdown] tags=["fr", "coding"]
# | Pour obtenir | Écris | Ce qui donne |
# |---|---|---|
# | Les têtes d’une carte, ou de plusieurs | `heads([55, 10, 7])` | `11` |
# | Le jeu, peint par une fonction | `paint_deck(heads)` | une image |
# | Une table de quatre rangées | `table = Board(61, 27, [38, 42], 22)` | |
# | Les cartes d’une rangée ; ajoute `[-1]` pour la dernière | `table["C"]` | `(38, 42)` |
# | La rangée d’une carte, ou `None` si elle est faible | `table.row_for(59)` | `'C'` |
# | Un coup, avec sa rangée `.row`, ses têtes `.heads` et la nouvelle table `.board` | `table.place(2, take="C").heads` | `2` |
# | Les coups d’un tour, de la plus petite carte à la plus grande | `table.place_all([65, 44])` | une image |
# | Une partie entre des prénoms et des robots | `partie = Game("Bleu", bots.greedy, seed=1)` | |
# | Ta main ; vois aussi `partie.board` et `partie.scores` | `len(partie.hand())` | `10` |
# | Une carte jouée ; `partie.undo()` la reprend | `partie.play(max(partie.hand()))` | |
# | Cette partie à l’écran | `play(partie)` | un écran |
# | Beaucoup de manches entre des robots | `tournament(bots.greedy, bots.random, rounds=100)` | un tableau |
#
# Essaie-les ici :

# %% tags=["en"]
board = Board(61, 27, [38, 42], 22)
board.place_all([65, 44])

# %% tags=["fr"]
table = Board(61, 27, [38, 42], 22)
table.place_all([65, 44])

# %% [markdown] tags=["en", "coding"]
# ## From Scratch to Python
# | In Scratch | In Python | Page |
# |---|---|---|
# | card *mod* 11 = 0 | `card % 11 == 0` | [0](page:cards) |
# | *set* cards *to* … | `cards = [65, 42, 71]` | [1](page:increasing_order) |
# | *say* card | `print(card)` | [1](page:increasing_order) |
# | *repeat* 10 | `for turn in range(10):` | [2](page:smallest_gap) |
# | *if* … *then* … *else* | `if card < 22:` … `else:` | [3](page:low_card) |
# | *change* low *by* 1 | `low = low + 1` | [3](page:low_card) |
# | *define* a block | `def my_heads(card):` … `return 1` | [5](page:heads) |
# | *when I receive* … | `game.observe(announce)` | [6](page:game) |
#
# Where Scratch puts blocks inside a block, Python ends the line with a colon, and moves the next lines four spaces in.
#
# To find out more, type `board.` and press Tab, or run `help(Board)`.

# %% [markdown] tags=["fr", "coding"]
# ## De Scratch à Python
# | Dans Scratch | En Python | Page |
# |---|---|---|
# | carte *modulo* 11 = 0 | `carte % 11 == 0` | [0](page:cards) |
# | *mettre* cartes *à* … | `cartes = [65, 42, 71]` | [1](page:increasing_order) |
# | *dire* carte | `print(carte)` | [1](page:increasing_order) |
# | *répéter* 10 *fois* | `for tour in range(10):` | [2](page:smallest_gap) |
# | *si* … *alors* … *sinon* | `if carte < 22:` … `else:` | [3](page:low_card) |
# | *ajouter* 1 *à* faibles | `faibles = faibles + 1` | [3](page:low_card) |
# | *définir* un bloc | `def mes_tetes(carte):` … `return 1` | [5](page:heads) |
# | *quand je reçois* … | `partie.observe(annoncer)` | [6](page:game) |
#
# Là où Scratch met des blocs dans un bloc, Python finit la ligne par deux points, et décale les lignes suivantes de quatre espaces.
#
# Pour en savoir plus, tape `table.` puis la touche Tab, ou exécute `help(Board)`, qui répond en anglais.
