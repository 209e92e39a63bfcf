from workshop.teaching.kinds.safe_card import SafeCard as SafeCard
