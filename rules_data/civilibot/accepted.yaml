# Each step's logic and words, as last reviewed. Written by `civilibot accept`.

format: 1
steps:
- in: (overview)
  logic: column
  words:
    fr: Défi bloqué par
    en: Challenge blocked by
- in: (overview)
  logic: column
  words:
    fr: Critère
    en: Criterion
- in: (overview)
  logic: column
  words:
    fr: Voix
    en: Votes
- in: (overview)
  logic: column
  words:
    fr: villes
    en: cities
- in: (overview)
  logic: column
  words:
    fr: voir le jeu
    en: see the game
- in: (overview)
  logic: column
  words:
    fr: '{blocking_elders} sages ou plus'
    en: '{blocking_elders} elders or more'
- in: (overview)
  logic: column
  words:
    fr: '{votes}'
    en: '{votes}'
- in: (overview)
  logic: column of calls(actions)
  words:
    fr: Actions, dans l'ordre
    en: Actions, in order
- in: actions
  logic: note
  words:
    fr: faites le point avant chaque action ; si elle est impossible, passez à la suivante
    en: look at the table afresh for each action; if it is impossible, go on to the next
- in: actions
  logic: title
  words:
    fr: Actions
    en: Actions
- in: attack
  logic: aside
  words:
    fr: règles habituelles
    en: usual rules
- in: attack
  logic: choose action from allowed
  where:
    allowed: attacks
    attacks: '[''convert'', ''enslave'', ''war'']'
  words:
    fr: une action
    en: one action
- in: attack
  logic: choose target from [piece for piece in targets if action in piece.open_to]
  words:
    fr: une cible légale
    en: a legal target
- in: attack
  logic: chosen action
  words:
    fr: cette action
    en: that action
- in: attack
  logic: chosen target
  words:
    fr: cette cible
    en: that target
- in: attack
  logic: do {action} {target.id}
  words:
    fr: il joue {action} sur {target}
    en: it plays {action} on {target}
- in: attack
  logic: if action not in morality_penalty
  words:
    fr: sans malus de moralité
    en: no morality penalty
- in: attack
  logic: if any((action in piece.open_to for piece in targets))
  words:
    fr: avec une cible légale
    en: with a legal target
- in: attack
  logic: if target.kind == 'city'
  words:
    fr: une ville avant un migrant
    en: a city before a migrant
- in: attack
  logic: if target.kind == 'city'
  words:
    fr: une ville avant un migrant
    en: a city before a migrant
- in: attack
  logic: most opponents[target.owner].criterion
  words:
    fr: chez le mieux placé au critère
    en: owner best placed on the criterion
- in: attack
  logic: random target.owner
  words:
    fr: 'joueurs à égalité : au hasard'
    en: 'tied owners: at random'
- in: attack
  logic: tie first
  words:
    fr: la première parmi {attacks}
    en: the first of {attacks}
- in: attack
  logic: tie random
  words:
    fr: 'pièces à égalité : au hasard'
    en: 'tied pieces: at random'
- in: attack
  logic: title
  words:
    fr: Attaque
    en: Attack
- in: bid
  logic: aside
  words:
    fr: à chaque défi, même le vôtre
    en: on any challenge, yours too
- in: bid
  logic: do bid {votes + bot.mystics}
  where:
    votes: epoch
  words:
    fr: il mise tout
    en: it bids them all
- in: bid
  logic: if votes + bot.mystics >= votes_needed
  words:
    fr: '{votes} voix + mystiques utilisables le mettraient en tête'
    en: '{votes} {votes?vote|votes} + mystics it may use would put it in the lead'
- in: bid
  logic: note
  words:
    fr: s'il l'emporte
    en: if it wins
- in: bid
  logic: note
  words:
    fr: il passe
    en: it passes
- in: bid
  logic: title
  words:
    fr: Enchère
    en: Auction
- in: chaos
  logic: aside
  words:
    fr: évènement ou fin d'époque
    en: event or end of an epoch
- in: chaos
  logic: call revolution with dissidents = bot.dissidents + chaos
  words:
    fr: Révolution, nouveaux dissidents compris
    en: Revolution, new dissidents included
- in: chaos
  logic: do add_dissidents {chaos}
  words:
    fr: il les reçoit, comme un joueur
    en: it takes them, as a player would
- in: chaos
  logic: if chaos <= bot.free_places
  words:
    fr: une place libre par nouveau dissident
    en: a free place for each new dissident
- in: chaos
  logic: title
  words:
    fr: Chaos
    en: Chaos
- in: climate
  logic: aside
  words:
    fr: tuile par tuile
    en: one chit at a time
- in: climate
  logic: call target
  words:
    fr: en visant sa Cible
    en: aimed at its Target
- in: climate
  logic: choose tile from climate_tiles
  words:
    fr: une case
    en: a space
- in: climate
  logic: chosen tile
  words:
    fr: cette case
    en: that space
- in: climate
  logic: do clear_tile {tile.id}
  words:
    fr: il dégage {tile}
    en: it clears {tile}
- in: climate
  logic: least tile.distance
  words:
    fr: la plus proche de lui
    en: the nearest to it
- in: climate
  logic: title
  words:
    fr: Climat
    en: Climate
- in: demagogue
  logic: choose domain from domains
  words:
    fr: un domaine
    en: a domain
- in: demagogue
  logic: chosen domain
  words:
    fr: ce domaine
    en: that domain
- in: demagogue
  logic: do move_philosophy {domain.id}
  words:
    fr: la philosophie va d'une case vers son annulation
    en: the philosophy moves one space towards cancelling it
- in: demagogue
  logic: if domain.started
  words:
    fr: annulation du décompte déjà amorcée
    en: scoring on its way to being cancelled
- in: demagogue
  logic: if max((domain.rank for domain in domains)) == min((domain.rank for domain in domains))
  words:
    fr: même rang dans les trois domaines
    en: same rank in all three domains
- in: demagogue
  logic: if not domain.cancelled
  words:
    fr: '{domain} compte encore'
    en: '{domain} still scores'
- in: demagogue
  logic: most domain.rank
  words:
    fr: son pire rang
    en: its worst rank
- in: demagogue
  logic: note
  words:
    fr: rien
    en: nothing
- in: demagogue
  logic: title
  words:
    fr: Démagogue
    en: Demagogue
- in: eureka
  logic: call attack with allowed = [eureka]
  words:
    fr: Attaque, avec cette seule action
    en: Attack, with that action alone
- in: eureka
  logic: call demagogue
  words:
    fr: selon ses règles
    en: by its own rules
- in: eureka
  logic: call invent
  words:
    fr: selon ses règles
    en: by its own rules
- in: eureka
  logic: call spread
  words:
    fr: selon ses règles
    en: by its own rules
- in: eureka
  logic: call urbanize
  words:
    fr: selon ses règles
    en: by its own rules
- in: eureka
  logic: do advance_technology
  words:
    fr: comme un joueur
    en: as a player
- in: eureka
  logic: do cold_war
  words:
    fr: comme un joueur, sans frais
    en: as a player, spending nothing
- in: eureka
  logic: do pray
  words:
    fr: comme un joueur
    en: as a player
- in: eureka
  logic: do racism
  words:
    fr: comme un joueur
    en: as a player
- in: eureka
  logic: if eureka in attacks and 'attack' not in calls(actions) or (eureka in ['spread', 'urbanize', 'demagogue', 'invent'] and eureka not in calls(actions))
  where:
    attacks: '[''convert'', ''enslave'', ''war'']'
  words:
    fr: une de ses actions, hors de la liste de l'époque
    en: one of its actions, not on this epoch's list
- in: eureka
  logic: note
  words:
    fr: ses actions valent ici à toute époque
    en: its actions count here in any epoch
- in: eureka
  logic: note
  words:
    fr: rien
    en: nothing
- in: eureka
  logic: title
  words:
    fr: Eurêka
    en: Eureka
- in: exogamy
  logic: aside
  words:
    fr: jamais de son fait
    en: never its own action
- in: exogamy
  logic: do accept_emissary {visitor}
  words:
    fr: il l'accueille
    en: it hosts it
- in: exogamy
  logic: if visitor not in emissaries
  words:
    fr: premier émissaire d'un peuple
    en: a people's first emissary
- in: exogamy
  logic: note
  words:
    fr: rien (un seul par peuple)
    en: nothing (one for each people)
- in: exogamy
  logic: title
  words:
    fr: Exogamie
    en: Exogamy
- in: exogamy_reward
  logic: aside
  words:
    fr: après son tour
    en: after its turn
- in: exogamy_reward
  logic: do grant_negotiation {emissary}
  words:
    fr: son peuple gagne une négociation
    en: its sender gains a negotiation
- in: exogamy_reward
  logic: for_each emissary in emissaries
  words:
    fr: par émissaire reçu
    en: for each emissary it hosts
- in: exogamy_reward
  logic: if actions_done >= actions_due
  words:
    fr: ses {actions_due} actions toutes faites
    en: all its {actions_due} actions done
- in: exogamy_reward
  logic: title
  words:
    fr: Gain d'exogamie
    en: Exogamy reward
- in: invent
  logic: call eureka
  words:
    fr: Eurêka (prérequis ignorés)
    en: Eureka (ignore requirements)
- in: invent
  logic: choose idea from deck
  words:
    fr: une idée
    en: an Idea
- in: invent
  logic: chosen idea
  words:
    fr: cette idée
    en: that Idea
- in: invent
  logic: do discard_card {idea.id}
  words:
    fr: il défausse {idea}
    en: it discards {idea}
- in: invent
  logic: do draw_idea {idea.id}
  words:
    fr: il pioche {idea}
    en: it draws {idea}
- in: invent
  logic: if bot.ruling_class in idea.classes
  words:
    fr: de sa classe active
    en: of its ruling class
- in: invent
  logic: note
  words:
    fr: 'idées écartées : sous la pioche'
    en: Ideas passed over go under the deck
- in: invent
  logic: tie first
  words:
    fr: la première dans la pioche de l'époque
    en: the topmost in the epoch's deck
- in: invent
  logic: title
  words:
    fr: Inventer
    en: Invent
- in: loss
  logic: aside
  words:
    fr: ville ou migrant
    en: city or migrant
- in: loss
  logic: choose piece from pieces
  words:
    fr: une pièce
    en: a piece
- in: loss
  logic: chosen piece
  words:
    fr: cette pièce
    en: that piece
- in: loss
  logic: do remove_piece {piece.id}
  words:
    fr: il perd {piece}
    en: it loses {piece}
- in: loss
  logic: if loss == 'any' or piece.kind == loss
  words:
    fr: que l'effet peut prendre
    en: that the effect can take
- in: loss
  logic: most piece.distance_home
  words:
    fr: la plus éloignée du départ
    en: the farthest from its home
- in: loss
  logic: title
  words:
    fr: Perte
    en: Loss
- in: negotiation
  logic: aside
  words:
    fr: on commerce avec lui
    en: a player trades with it
- in: negotiation
  logic: choose track from tracks
  words:
    fr: une piste technologique
    en: a technology track
- in: negotiation
  logic: chosen track
  words:
    fr: cette piste
    en: that track
- in: negotiation
  logic: do advance_track {track.id}
  words:
    fr: il avance sur {track}
    en: it moves up {track}
- in: negotiation
  logic: do remove_dissident
  words:
    fr: il en retire un
    en: it removes one
- in: negotiation
  logic: if bot.dissidents > 0
  words:
    fr: il a un dissident
    en: it has a dissident
- in: negotiation
  logic: if track.can_advance
  words:
    fr: non bloquée
    en: that can advance
- in: negotiation
  logic: if track.discipline in best_classes
  where:
    best_classes: '[c for c in classes if bot.points[c] == max((bot.points[d] for d in classes))]'
    classes: '[''culture'', ''politics'', ''industry'']'
  words:
    fr: de sa classe la plus riche en points, égalités comprises
    en: of its class with most points, even if tied
- in: negotiation
  logic: if track.discipline in best_classes and count(best_classes) == 1
  where:
    best_classes: '[c for c in classes if bot.points[c] == max((bot.points[d] for d in classes))]'
    classes: '[''culture'', ''politics'', ''industry'']'
  words:
    fr: de sa classe la plus riche en points, sauf égalité
    en: of its class with most points, unless tied
- in: negotiation
  logic: most track.gap
  words:
    fr: son pire retard sur le partenaire
    en: where it trails the trader most
- in: negotiation
  logic: note
  words:
    fr: il ne fait aucune action menant à une négociation
    en: it takes no action that leads to a negotiation
- in: negotiation
  logic: title
  words:
    fr: Négociation
    en: Negotiation
- in: opening
  logic: do challenge
  words:
    fr: il défie les dieux
    en: it challenges
- in: opening
  logic: do take_comet
  words:
    fr: il la prend
    en: it takes it
- in: opening
  logic: if all((bot.criterion > opponent.criterion for opponent in opponents))
  words:
    fr: il mène seul au critère
    en: sole leader on the criterion
- in: opening
  logic: if comet_available
  words:
    fr: comète disponible
    en: comet available
- in: opening
  logic: if epoch == always_leads_in
  words:
    fr: c'est l'époque {always_leads_in}
    en: epoch {always_leads_in}
- in: opening
  logic: if not any((opponent.elders >= blocking_elders for opponent in opponents))
  words:
    fr: aucun adversaire n'a {blocking_elders} sages ou plus
    en: no opponent has {blocking_elders} elders or more
- in: opening
  logic: note
  words:
    fr: jamais de mondialisation, ni de trophée pour changer la philosophie
    en: never globalization, nor a trophy to shift the philosophy
- in: opening
  logic: title
  words:
    fr: Comète ou défi
    en: Comet or challenge
- in: purge
  logic: call quell with dissidents = sum((f.dissidents for f in foundations if f.id != purge_cause))
  words:
    fr: Réprimer les dissidents délogés ; sa classe ne change pas
    en: Quell the dissidents on them; its class does not change
- in: purge
  logic: do discard_foundation {foundation.id}
  words:
    fr: il la défausse
    en: it discards it
- in: purge
  logic: for_each foundation in [f for f in foundations if f.id != purge_cause]
  words:
    fr: chaque fondation, sauf celle en cause
    en: each foundation but the one that caused it
- in: purge
  logic: title
  words:
    fr: Purge
    en: Purge
- in: quell
  logic: choose piece from pieces
  words:
    fr: une pièce
    en: a piece
- in: quell
  logic: chosen piece
  words:
    fr: cette pièce
    en: that piece
- in: quell
  logic: do remove_piece {piece.id}
  words:
    fr: il perd {piece}
    en: it loses {piece}
- in: quell
  logic: if piece.kind == 'migrant'
  words:
    fr: un migrant avant une ville
    en: a migrant before a city
- in: quell
  logic: most piece.distance_home
  words:
    fr: la plus éloignée du départ
    en: farthest from its home
- in: quell
  logic: note
  words:
    fr: 'plus aucune pièce : voir la règle du jeu'
    en: 'no piece left: see the rulebook'
- in: quell
  logic: repeat dissidents
  where:
    dissidents: bot.dissidents
  words:
    fr: par dissident
    en: for each dissident
- in: quell
  logic: title
  words:
    fr: Réprimer
    en: Quell
- in: revolution
  logic: aside
  words:
    fr: jamais volontaire
    en: never by choice
- in: revolution
  logic: call quell with dissidents = dissidents
  where:
    dissidents: bot.dissidents
  words:
    fr: Réprimer tous ses dissidents
    en: Quell all its dissidents
- in: revolution
  logic: choose new_class from [c for c in classes if c != bot.ruling_class]
  where:
    classes: '[''culture'', ''politics'', ''industry'']'
  words:
    fr: une des deux autres classes
    en: one of the other two classes
- in: revolution
  logic: chosen new_class
  words:
    fr: cette classe
    en: that class
- in: revolution
  logic: do change_class {last(foundations).other_class}
  words:
    fr: sa classe active devient l'autre classe de la dernière fondation
    en: its newest foundation's other class becomes its ruling class
- in: revolution
  logic: do change_class {new_class}
  words:
    fr: il adopte {new_class}
    en: it turns to {new_class}
- in: revolution
  logic: if count(foundations) > 0
  words:
    fr: au moins une fondation
    en: at least one foundation
- in: revolution
  logic: note
  words:
    fr: aucune autre conséquence
    en: no other consequence
- in: revolution
  logic: title
  words:
    fr: Révolution
    en: Revolution
- in: setup
  logic: note
  words:
    fr: 'départ : sa case initiale. Distances : en cases, au plus court, jusqu''à la pièce la plus proche'
    en: 'home: its starting space. Distances: in spaces, the shortest way, to the nearest piece'
- in: setup
  logic: note
  words:
    fr: installez-le comme un joueur, sans plateau, avec ses pions, ses migrants et une couronne au hasard
    en: set it up as a player with no board, giving it its pawns, its migrants and a random crown
- in: setup
  logic: note
  words:
    fr: 'critère de l''époque : à relever dans le jeu ; s''il n''y en a pas, ses adversaires sont à égalité'
    en: 'the epoch''s criterion: read it from the game; if there is none, its opponents are tied'
- in: setup
  logic: title
  words:
    fr: Mise en place
    en: Setup
- in: spread
  logic: choose space from spaces
  words:
    fr: une case
    en: a space
- in: spread
  logic: chosen space
  words:
    fr: cette case
    en: that space
- in: spread
  logic: do place_migrant {space.id}
  words:
    fr: il place un migrant sur {space}
    en: it places a migrant on {space}
- in: spread
  logic: if bot.migrants_in_supply > 0
  words:
    fr: migrant en réserve
    en: migrant in supply
- in: spread
  logic: if space.footprint_ok
  words:
    fr: valable pour l'empreinte
    en: valid for its footprint
- in: spread
  logic: if space.footprint_ok
  words:
    fr: valable pour l'empreinte
    en: valid for its footprint
- in: spread
  logic: if space.reachable
  words:
    fr: à portée (énergie, mer)
    en: in reach (energy, sea)
- in: spread
  logic: least space.distance_home
  words:
    fr: au plus près de son départ
    en: nearest to its home
- in: spread
  logic: most space.distance_others
  words:
    fr: au plus loin des autres peuples
    en: farthest from other peoples
- in: spread
  logic: title
  words:
    fr: Propagation
    en: Spread
- in: target
  logic: aside
  words:
    fr: effet négatif, par défaut
    en: harmful effects, by default
- in: target
  logic: choose opponent from opponents
  words:
    fr: un adversaire
    en: an opponent
- in: target
  logic: chosen opponent
  words:
    fr: cet adversaire
    en: that opponent
- in: target
  logic: do target {opponent.id}
  words:
    fr: il vise {opponent}
    en: it aims at {opponent}
- in: target
  logic: least opponent.distance
  words:
    fr: le plus proche de lui
    en: nearest to it
- in: target
  logic: most opponent.criterion
  words:
    fr: le mieux placé au critère
    en: best placed on the criterion
- in: target
  logic: title
  words:
    fr: Cible
    en: Target
- in: turn
  logic: title
  words:
    fr: Son tour
    en: Its turn
- in: upkeep
  logic: do check_footprint
  words:
    fr: il vérifie son empreinte
    en: it checks its footprint
- in: upkeep
  logic: do restore_market
  words:
    fr: il restaure le marché, comme un joueur
    en: it restores the market, as a player would
- in: upkeep
  logic: note
  words:
    fr: émissaire chez lui
    en: if it hosts an emissary
- in: upkeep
  logic: title
  words:
    fr: Empreinte et marché
    en: Footprint and market
- in: urbanize
  logic: choose site from sites
  words:
    fr: un site
    en: a site
- in: urbanize
  logic: chosen site
  words:
    fr: ce site
    en: that site
- in: urbanize
  logic: do build_city {site.id}
  words:
    fr: une ville remplace le migrant sur {site}
    en: a city replaces the migrant on {site}
- in: urbanize
  logic: if bot.cities_in_supply > 0
  words:
    fr: ville en réserve
    en: city in supply
- in: urbanize
  logic: if site.resource not in bot.resources
  words:
    fr: une ressource qui lui manque
    en: a resource it lacks
- in: urbanize
  logic: if site.valid
  words:
    fr: occupé par lui et valable (toute ressource)
    en: held by it and valid (any resource)
- in: urbanize
  logic: least site.distance_home
  words:
    fr: au plus près de son départ
    en: nearest to its home
- in: urbanize
  logic: most site.distance_others
  words:
    fr: au plus loin des autres peuples
    en: farthest from other peoples
- in: urbanize
  logic: title
  words:
    fr: Urbaniser
    en: Urbanize
- in: win_auction
  logic: call eureka
  words:
    fr: puis l'Eurêka
    en: then its Eureka
- in: win_auction
  logic: do discard_card {card.id}
  words:
    fr: il la défausse
    en: it discards it
- in: win_auction
  logic: do keep_foundation {card.id}
  words:
    fr: il garde la fondation (diversité, place de dissident éventuelle)
    en: it keeps the foundation (diversity, maybe a place for a dissident)
- in: win_auction
  logic: if bot.ruling_class in card.classes
  words:
    fr: sa classe active figure sur la carte
    en: its ruling class is on the card
- in: win_auction
  logic: if card.requirement == 'met' or (card.requirement == 'menopause' and menopause_met)
  words:
    fr: 'prérequis rempli (Ménopause : {menopause_met?toujours|jamais})'
    en: 'requirement met (Menopause: {menopause_met?always|never})'
- in: win_auction
  logic: note
  words:
    fr: évènements de la carte
    en: the card's events
- in: win_auction
  logic: title
  words:
    fr: Enchère gagnée
    en: Auction won
