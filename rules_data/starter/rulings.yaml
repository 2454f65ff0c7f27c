# Where a rule can be read in two ways, say which one you print, and why.
# A `switch` keeps both readings. The first option is the default. To print the other:
#   civilibot build . --ruling haggling=dearest

haggling:
  kind: switch
  title:
    en: Cheap or dear
    fr: Bon marché ou cher
  question:
    en: Which stall does it buy from, when it can afford several?
    fr: À quel étal achète-t-il, s'il peut en payer plusieurs ?
  options:
    cheapest:
      en: It buys from the cheapest.
      fr: Il achète au moins cher.
    dearest:
      en: It buys from the dearest.
      fr: Il achète au plus cher.
  reason:
    en: Taking the bargains away from you makes it a tougher opponent.
    fr: En vous privant des bonnes affaires, il devient un adversaire plus coriace.
