actions:
  source: action lists
  title:
    fr: Actions
    en: Actions
  steps:
    - table: epoch
      rows:
        - is: 1
          then:
            - call: spread
            - call: invent
        - is: 2
          then:
            - call: spread
            - call: urbanize
            - call: spread
            - call: invent
        - is: 3
          then:
            - call: spread
            - call: urbanize
            - call: spread
            - call: attack
            - call: invent
        - is: 4
          then:
            - call: spread
            - call: urbanize
            - call: spread
            - call: attack
            - call: demagogue
            - call: invent
    - note:
        fr: dans l'ordre, en refaisant le point ; sautez toute action impossible
        en: in order, reassessing each time; skip impossible ones
      ruling: impossible-action

spread:
  source: spread
  icon: person-walking
  title:
    fr: Propagation
    en: Spread
  steps:
    - sentence:
        fr: >-
          [Placez un **migrant**](place_migrant) [de sa réserve](supply) [sur une case](space)
          [à portée (énergie, mer)](reach)[ que son empreinte permet](footprint) :
        en: >-
          [Place a **migrant**](place_migrant) [from supply](supply) [on a space](space)
          [in reach (energy, sea)](reach)[ that its footprint allows](footprint):
      steps:
        - if: bot.migrants_in_supply > 0
          tag: supply
          fr: il a un migrant en réserve
          en: it has a migrant in supply
          question:
            fr: a-t-il un migrant en réserve ?
            en: does it have a migrant in supply?
          ruling: impossible-action
          then:
            - choose: space
              from: spaces
              fr: une case
              en: a space
              chosen: {fr: cette case, en: that space}
              must:
                - if: space.reachable
                  tag: reach
                  fr: à portée (énergie, mer)
                  en: in reach (energy, sea)
                - if: space.footprint_ok
                  only: {footprint: required}
                  tag: footprint
                  fr: permise par son empreinte
                  en: allowed by its footprint
              prefer:
                - if: space.footprint_ok
                  only: {footprint: preferred}
                  fr: permise par son **empreinte**
                  en: allowed by its **footprint**
                - least: space.distance_home
                  fr: au plus près de son **départ**
                  en: nearest its **home**
                  ruling: distances
                - most: space.distance_others
                  fr: au plus loin des autres peuples
                  en: farthest from other peoples
                  ruling: distances
              tie: random
              then:
                - do: place_migrant {space.id}
                  fr: placez un **migrant** sur {space}
                  en: place a **migrant** on {space}
                - remove: space
                  from: spaces
                - remove: 1
                  from: bot.migrants_in_supply

urbanize:
  source: urbanize
  icon: city
  title:
    fr: Urbaniser
    en: Urbanize
  steps:
    - sentence:
        fr: >-
          [Une **ville**](build_city) [de sa réserve](supply) [remplace](build_city) [son migrant](site)
          [sur un site valable (toute ressource, conditions remplies)](valid) :
        en: >-
          [Swap](build_city) [its migrant](site) [on a valid site (any resource; conditions apply)](valid)
          [for a **city**](build_city) [from supply](supply):
      steps:
        - if: bot.cities_in_supply > 0
          tag: supply
          fr: il a une ville en réserve
          en: it has a city in supply
          question:
            fr: a-t-il une ville en réserve ?
            en: does it have a city in supply?
          ruling: impossible-action
          then:
            - choose: site
              from: sites
              fr: un site qu'il occupe
              en: a site that it occupies
              chosen: {fr: ce site, en: that site}
              must:
                - if: site.valid
                  tag: valid
                  fr: dont il remplit les conditions (toute ressource convient)
                  en: whose conditions it meets (any resource will do)
              prefer:
                - if: site.resource not in bot.resources
                  fr: type de ressource qui lui **manque**
                  en: a resource type it **lacks**
                  ruling: urbanize
                - least: site.distance_home
                  fr: au plus près de son **départ**
                  en: nearest its **home**
                  ruling: distances
                - most: site.distance_others
                  fr: au plus loin des autres peuples
                  en: farthest from other peoples
                  ruling: distances
              tie: random
              then:
                - do: build_city {site.id}
                  fr: échangez son migrant contre une **ville** sur {site}
                  en: swap its migrant for a **city** on {site}
                - remove: site
                  from: sites
                - remove: 1
                  from: bot.cities_in_supply
                - add: 1
                  to: bot.migrants_in_supply
                - add: site.resource
                  to: bot.resources

attack:
  source: attack
  icon: hand-fist
  title:
    fr: Attaque
    en: Attack
  aside:
    fr: règles habituelles
    en: usual rules
  takes:
    allowed: attacks
  steps:
    - sentence:
        fr: >-
          [**Conversion**, sinon **Asservissement**, sinon **Guerre**](order) :
          [la première](action attack) [qui a une cible légale](legal)
          [et aucun malus de moralité (il évite le chaos)](morality). [Cible](target) :
        en: >-
          [**Convert**, else **Enslave**, else **War**](order):
          [the first](action attack) [with a legal target](legal)
          [and no morality penalty (it avoids chaos)](morality). [Target](target):
      steps:
        - choose: action
          from: allowed
          fr: une attaque
          en: an attack
          chosen: {fr: cette attaque, en: that attack}
          ruling: attack
          must:
            - if: any(action in piece.open_to for piece in targets)
              tag: legal
              fr: avec une cible légale
              en: with a legal target
            - if: action not in morality_penalty
              tag: morality
              fr: sans malus de moralité (il évite le chaos)
              en: with no morality penalty (it avoids chaos)
          tie:
            take: first
            tag: order
            fr: la première parmi {attacks}
            en: the first of {attacks}
          then:
            - choose: target
              from: "[piece for piece in targets if action in piece.open_to]"
              fr: une cible légale
              en: a legal target
              chosen: {fr: cette cible, en: that target}
              prefer:
                - if: target.kind == "city"
                  only: {attack-order: piece-first}
                  fr: une **ville** avant un migrant
                  en: a **city** before a migrant
                - most: opponents[target.owner].criterion
                  fr: joueur le mieux placé au **critère**
                  en: owner highest on the **criterion**
                  ruling: criterion
                - random: target.owner
                  fr: "joueurs à égalité : l'un au hasard"
                  en: "tied owners: one at random"
                  ruling: attack
                - if: target.kind == "city"
                  only: {attack-order: leader-first}
                  fr: une **ville** avant un migrant
                  en: a **city** before a migrant
              tie: {take: random, ruling: attack}
              then:
                - do: "{action} {target.id}"
                  tag: attack
                  fr: "il attaque {target} ({action})"
                  en: "it attacks {target} ({action})"
                - remove: target
                  from: targets

demagogue:
  source: demagogue
  icon: bullhorn
  title:
    fr: Démagogue
    en: Demagogue
  steps:
    - sentence:
        fr: >-
          [Avancez la **philosophie** d'une case vers l'annulation](move_philosophy)
          [d'un domaine (culture, politique, industrie)](domain) : [...](domain)
          [Rien](stays) [si ses trois rangs sont égaux](equal),
          [ou si le domaine choisi est déjà annulé](scores).
        en: >-
          [Move the **philosophy** one space towards cancelling](move_philosophy)
          [one domain (culture, politics, industry)](domain): [...](domain)
          [No move](stays) [if all three ranks tie](equal),
          [or that domain is fully cancelled](scores).
      steps:
        - if: max(domain.rank for domain in domains) == min(domain.rank for domain in domains)
          tag: equal
          fr: il a le même rang en culture, en politique et en industrie
          en: it has the same rank in culture, politics and industry
          question:
            fr: a-t-il le même rang en culture, en politique et en industrie ?
            en: does it have the same rank in culture, politics and industry?
          then:
            - note:
                fr: la philosophie ne bouge pas
                en: the philosophy stays
              tag: stays
          else:
            - choose: domain
              from: domains
              fr: un domaine
              en: a domain
              chosen: {fr: ce domaine, en: that domain}
              prefer:
                - most: domain.rank
                  fr: où il est le **plus mal classé**
                  en: where it **ranks worst**
                  ruling: demagogue
                - if: domain.started
                  fr: annulation déjà entamée ou faite
                  en: one partly or fully cancelled
                  ruling: demagogue
              tie: {take: random, ruling: last-tie}
              then:
                - if: not domain.cancelled
                  tag: scores
                  fr: "{domain} compte encore"
                  en: "{domain} still scores"
                  opposite_question:
                    fr: la philosophie annule-t-elle déjà {domain} ?
                    en: is {domain} already cancelled?
                  ruling: demagogue
                  then:
                    - do: move_philosophy {domain.id}
                      fr: avancez la **philosophie** d'une case pour annuler {domain}
                      en: move the **philosophy** one space towards cancelling {domain}

invent:
  source: invent
  icon: flask
  title:
    fr: Inventer
    en: Invent
  steps:
    - sentence:
        fr: >-
          [Piochez les idées de l'époque](draw_idea) [jusqu'à la première](idea first)
          [de sa **classe active**](class) [(les autres vont dessous)](passed).
          [Appliquez l'**Eurêka**, prérequis ignorés](eureka), [puis défaussez l'idée](discard_card).
        en: >-
          [Draw this epoch's ideas](draw_idea) [until one](idea first)
          [shows its **ruling class**](class) [(the rest go under)](passed).
          [Resolve the **Eureka**, ignoring requirements](eureka),
          [then discard the idea](discard_card).
      steps:
        - choose: idea
          from: deck
          fr: une idée de la pioche de l'époque
          en: an idea in the epoch's deck
          chosen: {fr: cette idée, en: that idea}
          must:
            - if: bot.ruling_class in idea.classes
              tag: class
              fr: qui porte sa **classe active**
              en: that shows its **ruling class**
              ruling: invent
          tie:
            take: first
            tag: first
            fr: la première trouvée
            en: the first one found
            ruling: invent
          then:
            - do: draw_idea {idea.id}
              fr: piochez {idea}
              en: draw {idea}
            - remove: idea
              from: deck
            - set: eureka
              to: idea.eureka
            - call: eureka
              fr: appliquez l'**Eurêka** de l'idée, prérequis ignorés
              en: resolve the idea's **Eureka**, ignoring requirements
              ruling: invent
            - do: discard_card {idea.id}
              fr: défaussez {idea}
              en: discard {idea}
        - note:
            fr: les idées écartées vont sous la pioche
            en: ideas passed over go under the deck
          tag: passed
          ruling: passed-ideas

eureka:
  source: eureka
  icon: lightbulb
  title:
    fr: Eurêka
    en: Eureka
  steps:
    - sentence:
        fr: >-
          [**Technologie**](effect is_technology advance_technology), [**Prier**](is_pray pray),
          [**Racisme**](is_racism racism), [**Guerre froide** (sans la payer)](is_cold_war cold_war) :
          comme un joueur. //
          [**Propagation**](is_spread spread), [**Urbaniser**](is_urbanize urbanize),
          [**Démagogue**](is_demagogue demagogue), [**Inventer**](is_invent invent),
          [**Attaque** (seulement celle offerte)](is_attack attack) : mêmes
          règles[, à toute époque](any_epoch)[, si l'époque la prévoit](unlisted). //
          [**Autre effet** : rien](nothing).
        en: >-
          [**Technology**](effect is_technology advance_technology), [**Pray**](is_pray pray),
          [**Racism**](is_racism racism), [a free **Cold War**](is_cold_war cold_war):
          as a player would. //
          [**Spread**](is_spread spread), [**Urbanize**](is_urbanize urbanize),
          [**Demagogue**](is_demagogue demagogue), [**Invent**](is_invent invent),
          [**Attack** (only the kind given)](is_attack attack): same
          rules[, in any epoch](any_epoch)[, if this epoch lists it](unlisted). //
          [**Anything else**: nothing](nothing).
      steps:
        - table: eureka
          tag: effect
          rows:
            - if: >-
                (eureka in attacks and "attack" not in calls(actions))
                or (eureka in ["spread", "urbanize", "demagogue", "invent"]
                and eureka not in calls(actions))
              only: {eureka-actions: this-epoch}
              tag: unlisted
              fr: l'action n'est pas dans la liste de l'époque
              en: the action is not on this epoch's list
              question:
                fr: l'Eurêka offre-t-il une de ses actions, hors de la liste de l'époque ?
                en: does the Eureka give one of its actions, from outside this epoch's list?
              then: []
            - is: technology
              tag: is_technology
              then:
                - do: advance_technology
                  fr: comme un joueur
                  en: as a player would
                  ruling: open-choices
            - is: pray
              tag: is_pray
              then:
                - do: pray
                  fr: comme un joueur
                  en: as a player would
            - is: racism
              tag: is_racism
              then:
                - do: racism
                  fr: comme un joueur
                  en: as a player would
            - is: cold_war
              tag: is_cold_war
              then:
                - do: cold_war
                  fr: comme un joueur, sans frais
                  en: as a player would, for free
                  ruling: eureka
            - is: spread
              tag: is_spread
              then:
                - call: spread
                  fr: comme à son tour
                  en: as on its turn
            - is: urbanize
              tag: is_urbanize
              then:
                - call: urbanize
                  fr: comme à son tour
                  en: as on its turn
            - is: demagogue
              tag: is_demagogue
              then:
                - call: demagogue
                  fr: comme à son tour
                  en: as on its turn
            - is: invent
              tag: is_invent
              then:
                - call: invent
                  fr: comme à son tour
                  en: as on its turn
                  ruling: eureka
            - is: [convert, enslave, war]
              tag: is_attack
              then:
                - call: attack
                  with: {allowed: "[eureka]"}
                  fr: cette seule Attaque
                  en: that Attack alone
                  ruling: eureka
          else:
            - note:
                fr: rien
                en: nothing
              tag: nothing
        - note:
            fr: ces actions s'appliquent à toute époque
            en: these actions apply in any epoch
          tag: any_epoch
          only: {eureka-actions: any-epoch}
