# Changes to the logic that `check --deep` tries, and that can make no difference.

format: 1
waivers:
  - in: loss
    before: remove piece from pieces
    after: (removed)
    reason: >-
      No procedure calls loss, so no later step reads the pieces. The step is there for one that
      comes to call it.

  - in: eureka
    before: >-
      if eureka in attacks and 'attack' not in calls(actions)
      or (eureka in ['spread', 'urbanize', 'demagogue', 'invent'] and eureka not in calls(actions))
    after: >-
      if eureka in attacks and 'attack' not in calls(actions)
      or (eureka in ['urbanize', 'demagogue', 'invent'] and eureka not in calls(actions))
    reason: Spread is on the list of every epoch, so this row never refuses it.

  - in: eureka
    before: >-
      if eureka in attacks and 'attack' not in calls(actions)
      or (eureka in ['spread', 'urbanize', 'demagogue', 'invent'] and eureka not in calls(actions))
    after: >-
      if eureka in attacks and 'attack' not in calls(actions)
      or (eureka in ['spread', 'urbanize', 'demagogue'] and eureka not in calls(actions))
    reason: Invent is on the list of every epoch, so this row never refuses it.

  - in: eureka
    before: >-
      if eureka in attacks and 'attack' not in calls(actions)
      or (eureka in ['spread', 'urbanize', 'demagogue', 'invent'] and eureka not in calls(actions)),
      then is technology
    after: >-
      is technology, then if eureka in attacks and 'attack' not in calls(actions)
      or (eureka in ['spread', 'urbanize', 'demagogue', 'invent'] and eureka not in calls(actions))
    reason: The first row is about its own actions, and Technology is not one, so only one applies.
