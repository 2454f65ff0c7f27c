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
    en: look at the game afresh before each action; if it is impossible, go on to the next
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
    en: an action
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
    fr: celle du mieux placé au critère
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
    fr: quel que soit l'auteur du défi
    en: whoever challenged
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
    fr: il peut prendre la tête avec {votes} voix + mystiques (ceux qu'il peut utiliser)
    en: it can take the lead with {votes} {votes?vote|votes} + mystics (those it may use)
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
    fr: il a une place pour chaque nouveau dissident
    en: it has room for every new dissident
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
    fr: il la pose en visant sa Cible
    en: placed to harm its Target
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
    fr: la philosophie avance d'une case pour l'annuler
    en: the philosophy moves one space towards cancelling it
- in: demagogue
  logic: if domain.started
  words:
    fr: annulation de son score entamée ou faite
    en: its scoring partly or fully cancelled
- in: demagogue
  logic: if max((domain.rank for domain in domains)) == min((domain.rank for domain in domains))
  words:
    fr: ses trois rangs sont égaux
    en: its three ranks are equal
- in: demagogue
  logic: if not domain.cancelled
  words:
    fr: '{domain} compte encore'
    en: '{domain} still scores'
- in: demagogue
  logic: most domain.rank
  words:
    fr: celui de son pire rang
    en: where it has its worst rank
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
    fr: comme à son tour
    en: as on its turn
- in: eureka
  logic: call invent
  words:
    fr: comme à son tour
    en: as on its turn
- in: eureka
  logic: call spread
  words:
    fr: comme à son tour
    en: as on its turn
- in: eureka
  logic: call urbanize
  words:
    fr: comme à son tour
    en: as on its turn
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
    fr: ses actions sont permises à toute époque
    en: its own actions are allowed in any epoch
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
    fr: il ne la joue jamais
    en: it never plays this
- in: exogamy
  logic: do accept_emissary {visitor}
  words:
    fr: il l'accueille (un seul par peuple)
    en: it is accepted (one for each people)
- in: exogamy
  logic: if visitor not in emissaries
  words:
    fr: c'est le premier émissaire de ce peuple
    en: this is that people's first emissary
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
    fr: le joueur qui l'a envoyé gagne une négociation
    en: the player who sent it gains a negotiation
- in: exogamy_reward
  logic: for_each emissary in emissaries
  words:
    fr: pour chaque émissaire chez lui
    en: for each emissary it hosts
- in: exogamy_reward
  logic: if actions_done >= actions_due
  words:
    fr: il a joué ses {actions_due} actions
    en: it played all its {actions_due} actions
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
    en: an idea
- in: invent
  logic: chosen idea
  words:
    fr: cette idée
    en: that idea
- in: invent
  logic: do discard_card {idea.id}
  words:
    fr: il défausse {idea}
    en: it discards {idea}
- in: invent
  logic: do draw_idea {idea.id}
  words:
    fr: il prend {idea}
    en: it takes {idea}
- in: invent
  logic: if bot.ruling_class in idea.classes
  words:
    fr: de sa classe active dans la pioche de l'époque
    en: of its ruling class in the epoch's deck
- in: invent
  logic: note
  words:
    fr: 'idées écartées : sous la pioche'
    en: ideas passed over go under the deck
- in: invent
  logic: tie first
  words:
    fr: la première trouvée
    en: the first one found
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
    fr: la plus éloignée de son départ
    en: the farthest from its home
- in: loss
  logic: title
  words:
    fr: Perte
    en: Loss
- in: negotiation
  logic: aside
  words:
    fr: un joueur commerce avec lui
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
    en: with room to advance
- in: negotiation
  logic: if track.discipline in best_classes
  where:
    best_classes: '[c for c in classes if bot.points[c] == max((bot.points[d] for d in classes))]'
    classes: '[''culture'', ''politics'', ''industry'']'
  words:
    fr: dans sa ou ses meilleures classes en points
    en: in the class(es) where it has most points
- in: negotiation
  logic: if track.discipline in best_classes and count(best_classes) == 1
  where:
    best_classes: '[c for c in classes if bot.points[c] == max((bot.points[d] for d in classes))]'
    classes: '[''culture'', ''politics'', ''industry'']'
  words:
    fr: dans sa meilleure classe en points, sauf égalité
    en: in the class where it has most points, unless tied
- in: negotiation
  logic: most track.gap
  words:
    fr: là où ce joueur le devance le plus
    en: where that player leads it most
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
    en: it leads the criterion alone
- in: opening
  logic: if comet_available
  words:
    fr: la comète est disponible
    en: the comet is available
- in: opening
  logic: if epoch == always_leads_in
  words:
    fr: c'est l'époque {always_leads_in}
    en: it is epoch {always_leads_in}
- in: opening
  logic: if not any((opponent.elders >= blocking_elders for opponent in opponents))
  words:
    fr: chaque adversaire a moins de {blocking_elders} sages
    en: no opponent has {blocking_elders} elders or more
- in: opening
  logic: note
  words:
    fr: jamais de mondialisation, ni de trophée pour changer la philosophie
    en: it never globalizes, nor uses a trophy to shift the philosophy
- in: opening
  logic: title
  words:
    fr: Comète ou défi
    en: Comet or challenge
- in: purge
  logic: call quell with dissidents = sum((f.dissidents for f in foundations if f.id != purge_cause))
  words:
    fr: Réprimer les dissidents délogés ; sa classe ne change pas
    en: Quell the dissidents displaced; its class does not change
- in: purge
  logic: do discard_foundation {foundation.id}
  words:
    fr: il défausse la carte
    en: it discards the card
- in: purge
  logic: for_each foundation in [f for f in foundations if f.id != purge_cause]
  words:
    fr: pour chaque fondation qui n'a pas causé la purge
    en: for each foundation that did not cause the purge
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
    fr: la plus éloignée de son départ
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
    fr: pour chaque dissident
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
    fr: l'autre classe de la plus récente devient sa classe active
    en: the newest one's other class becomes its ruling class
- in: revolution
  logic: do change_class {new_class}
  words:
    fr: il adopte {new_class}
    en: it switches to {new_class}
- in: revolution
  logic: if count(foundations) > 0
  words:
    fr: il a une fondation
    en: it has a foundation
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
    fr: 'choix non prévu : règle du jeu, puis hasard'
    en: 'any other choice: the rulebook, then at random'
- in: setup
  logic: note
  words:
    fr: 'critère : ce qui classe les joueurs à cette époque ; à défaut, adversaires à égalité'
    en: 'criterion: what ranks the players this epoch; if there is none, its opponents tie'
- in: setup
  logic: note
  words:
    fr: 'départ : sa case initiale. Distances : en cases, au plus court, jusqu''à la pièce la plus proche'
    en: 'home: its starting space. Distances: in spaces, the shortest way, to the nearest piece'
- in: setup
  logic: note
  words:
    fr: 'Civilibot (« il ») s''installe en joueur sans plateau : pions, migrants, couronne au hasard'
    en: 'set up Civilibot (“it”) as a player with no board: pawns, migrants, a random crown'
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
    fr: il a un migrant en réserve
    en: it has a migrant in supply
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
    fr: effet négatif, hors Attaque
    en: any harmful effect but Attack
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
    en: it targets {opponent}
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
    fr: s'il a un émissaire chez lui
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
    fr: un migrant devient ville sur {site}
    en: a migrant becomes a city on {site}
- in: urbanize
  logic: if bot.cities_in_supply > 0
  words:
    fr: il a une ville en réserve
    en: it has a city in supply
- in: urbanize
  logic: if site.resource not in bot.resources
  words:
    fr: une ressource qui lui manque
    en: a resource it lacks
- in: urbanize
  logic: if site.valid
  words:
    fr: qu'il occupe, valable pour une ville (toute ressource convient)
    en: that it occupies, valid for a city (any resource will do)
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
    en: then the Eureka
- in: win_auction
  logic: do discard_card {card.id}
  words:
    fr: il défausse la carte
    en: it discards the card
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
    fr: 'il a le prérequis (Ménopause : {menopause_met?acquise|non acquise})'
    en: 'it has the requirement (Menopause: {menopause_met?met|not met})'
- in: win_auction
  logic: note
  words:
    fr: évènements de la carte
    en: resolve the card's events
- in: win_auction
  logic: title
  words:
    fr: Enchère gagnée
    en: Auction won
