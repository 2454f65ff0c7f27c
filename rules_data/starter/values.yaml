# Write each number once, here. The logic reads it by name, and a wording prints it as {name}.

repair_cost: 2
crate_price: 3

# A value may vary with the level. The card then lists it for each one.
patience: 2 if level == "hard" else 3

# A value may have its own words. Where the level is known, `with_number` is printed instead.
income:
  is: 1 if level == "easy" else 2 if level == "normal" else 3
  en: its income
  fr: son revenu
  with_number:
    en: "{income} {income?coin|coins}"
    fr: "{income} {income?pièce|pièces}"
