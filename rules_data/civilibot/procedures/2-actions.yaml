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
        fr: faites le point avant chaque action ; si elle est impossible, passez à la suivante
        en: look at the game afresh before each action; if it is impossible, go on to the next
      ruling: impossible-action

spread:
  source: spread
  title:
    fr: Propagation
    en: Spread
  steps:
    - if: bot.migrants_in_supply > 0
      fr: il a un migrant en réserve
      en: it has a migrant in supply
      ruling: impossible-action
      then:
        - choose: space
          from: spaces
          fr: une case
          en: a space
          chosen: {fr: cette case, en: that space}
          must:
            - if: space.reachable
              fr: à portée (énergie, mer)
              en: in reach (energy, sea)
            - if: space.footprint_ok
              only: {footprint: required}
              fr: valable pour l'empreinte
              en: valid for its footprint
          prefer:
            - if: space.footprint_ok
              only: {footprint: preferred}
              fr: valable pour l'empreinte
              en: valid for its footprint
            - least: space.distance_home
              fr: au plus près de son **départ**
              en: nearest to its **home**
              ruling: distances
            - most: space.distance_others
              fr: au plus loin des autres peuples
              en: farthest from other peoples
              ruling: distances
          tie: random
          then:
            - do: place_migrant {space.id}
              fr: il place un **migrant** sur {space}
              en: it places a **migrant** on {space}
            - remove: space
              from: spaces
            - remove: 1
              from: bot.migrants_in_supply

urbanize:
  source: urbanize
  title:
    fr: Urbaniser
    en: Urbanize
  steps:
    - if: bot.cities_in_supply > 0
      fr: il a une ville en réserve
      en: it has a city in supply
      ruling: impossible-action
      then:
        - choose: site
          from: sites
          fr: un site
          en: a site
          chosen: {fr: ce site, en: that site}
          must:
            - if: site.valid
              fr: qu'il occupe, valable pour une ville (toute ressource convient)
              en: that it occupies, valid for a city (any resource will do)
          prefer:
            - if: site.resource not in bot.resources
              fr: une ressource qui lui **manque**
              en: a resource it **lacks**
              ruling: urbanize
            - least: site.distance_home
              fr: au plus près de son **départ**
              en: nearest to its **home**
              ruling: distances
            - most: site.distance_others
              fr: au plus loin des autres peuples
              en: farthest from other peoples
              ruling: distances
          tie: random
          then:
            - do: build_city {site.id}
              fr: un migrant devient **ville** sur {site}
              en: a migrant becomes a **city** on {site}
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
  title:
    fr: Attaque
    en: Attack
  aside:
    fr: règles habituelles
    en: usual rules
  takes:
    allowed: attacks
  steps:
    - choose: action
      from: allowed
      fr: une action
      en: an action
      chosen: {fr: cette action, en: that action}
      ruling: attack
      must:
        - if: any(action in piece.open_to for piece in targets)
          fr: avec une cible légale
          en: with a legal target
        - if: action not in morality_penalty
          fr: sans malus de moralité
          en: no morality penalty
      tie:
        take: first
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
              fr: celle du mieux placé au critère
              en: owner best placed on the criterion
              ruling: criterion
            - random: target.owner
              fr: "joueurs à égalité : au hasard"
              en: "tied owners: at random"
              ruling: attack
            - if: target.kind == "city"
              only: {attack-order: leader-first}
              fr: une **ville** avant un migrant
              en: a **city** before a migrant
          tie:
            take: random
            fr: "pièces à égalité : au hasard"
            en: "tied pieces: at random"
            ruling: attack
          then:
            - do: "{action} {target.id}"
              fr: il joue {action} sur {target}
              en: it plays {action} on {target}
            - remove: target
              from: targets

demagogue:
  source: demagogue
  title:
    fr: Démagogue
    en: Demagogue
  steps:
    - if: max(domain.rank for domain in domains) == min(domain.rank for domain in domains)
      fr: ses trois rangs sont égaux
      en: its three ranks are equal
      then:
        - note:
            fr: rien
            en: nothing
      else:
        - choose: domain
          from: domains
          fr: un domaine
          en: a domain
          chosen: {fr: ce domaine, en: that domain}
          prefer:
            - most: domain.rank
              fr: celui de son **pire rang**
              en: where it has its **worst rank**
              ruling: demagogue
            - if: domain.started
              fr: annulation du décompte entamée ou faite
              en: its scoring partly or fully cancelled
              ruling: demagogue
          tie: {take: random, ruling: last-tie}
          then:
            - if: not domain.cancelled
              fr: "{domain} compte encore"
              en: "{domain} still scores"
              ruling: demagogue
              then:
                - do: move_philosophy {domain.id}
                  fr: la **philosophie** avance d'une case pour l'annuler
                  en: the **philosophy** moves one space towards cancelling it

invent:
  source: invent
  title:
    fr: Inventer
    en: Invent
  steps:
    - choose: idea
      from: deck
      fr: une idée
      en: an idea
      chosen: {fr: cette idée, en: that idea}
      must:
        - if: bot.ruling_class in idea.classes
          fr: de sa **classe active** dans la pioche de l'époque
          en: of its **ruling class** in the epoch's deck
          ruling: invent
      tie:
        take: first
        fr: la première trouvée
        en: the first one found
        ruling: invent
      then:
        - do: draw_idea {idea.id}
          fr: il prend {idea}
          en: it takes {idea}
        - remove: idea
          from: deck
        - set: eureka
          to: idea.eureka
        - call: eureka
          fr: "**Eurêka** (prérequis ignorés)"
          en: "**Eureka** (ignore requirements)"
          ruling: invent
        - do: discard_card {idea.id}
          fr: il défausse {idea}
          en: it discards {idea}
    - note:
        fr: "idées écartées : sous la pioche"
        en: ideas passed over go under the deck
      ruling: passed-ideas

eureka:
  source: eureka
  title:
    fr: Eurêka
    en: Eureka
  steps:
    - table: eureka
      rows:
        - if: >-
            (eureka in attacks and "attack" not in calls(actions))
            or (eureka in ["spread", "urbanize", "demagogue", "invent"]
            and eureka not in calls(actions))
          only: {eureka-actions: this-epoch}
          fr: une de ses actions, hors de la liste de l'époque
          en: one of its actions, not on this epoch's list
          then: []
        - is: technology
          then:
            - do: advance_technology
              fr: comme un joueur
              en: as a player
              ruling: open-choices
        - is: pray
          then:
            - do: pray
              fr: comme un joueur
              en: as a player
        - is: racism
          then:
            - do: racism
              fr: comme un joueur
              en: as a player
        - is: cold_war
          then:
            - do: cold_war
              fr: comme un joueur, sans frais
              en: as a player, spending nothing
              ruling: eureka
        - is: spread
          then:
            - call: spread
              fr: comme à son tour
              en: as on its turn
        - is: urbanize
          then:
            - call: urbanize
              fr: comme à son tour
              en: as on its turn
        - is: demagogue
          then:
            - call: demagogue
              fr: comme à son tour
              en: as on its turn
        - is: invent
          then:
            - call: invent
              fr: comme à son tour
              en: as on its turn
              ruling: eureka
        - is: [convert, enslave, war]
          then:
            - call: attack
              with: {allowed: "[eureka]"}
              fr: Attaque, limitée à l'action offerte
              en: Attack, limited to the action given
              ruling: eureka
      else:
        - note:
            fr: rien
            en: nothing
    - note:
        fr: ses actions sont permises à toute époque
        en: its own actions are allowed in any epoch
      only: {eureka-actions: any-epoch}
