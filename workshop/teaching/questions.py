from workshop.teaching.kinds.heads import Count as Count
from workshop.teaching.kinds.heads import addition as addition
from workshop.teaching.kinds.heads import family as family
from workshop.teaching.kinds.increasing_order import Order as Order
from workshop.teaching.kinds.placing import WhichRow as WhichRow
