# Each number stands here once. Conditions read it, and wordings print it as {name}.

votes: {is: epoch, type: number}
blocking_elders: epoch + 1
always_leads_in: {is: 4, type: epoch}
menopause_met: epoch >= 2
actions_due: count(calls(actions))

attacks: {is: [convert, enslave, war], type: list of attack}
classes: {is: [culture, politics, industry], type: list of class}
best_classes: "[c for c in classes if bot.points[c] == max(bot.points[d] for d in classes)]"
