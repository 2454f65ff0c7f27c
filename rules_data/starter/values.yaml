# Each number stands here once. The logic reads it by name, and a wording prints it as {name}.

repair_cost: 2
crate_price: 3

# A value may vary with the level. The card then lists it for each one.
income: 1 if level == "easy" else 2 if level == "normal" else 3
patience: 2 if level == "hard" else 3
