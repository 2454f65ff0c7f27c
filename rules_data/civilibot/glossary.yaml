# One word for one thing, in each language. A status says how far the English
# term was checked; `avoid` lists variants that the aids must not use.

statuses:
  publisher:
    fr: Anglais vu chez l'éditeur
    en: English seen in the publisher's text
  reviews:
    fr: Anglais vu dans des critiques
    en: English seen in reviews
  unchecked:
    fr: Non vérifié dans le jeu
    en: Not checked against the box

terms:
  - {fr: époque, en: epoch, status: publisher}
  - {fr: défier les dieux, en: challenge the gods, status: publisher}
  - fr: classe active
    en: ruling class
    status: publisher
    avoid: {fr: [classe dirigeante, classe dominante], en: [active class]}
  - {fr: fondation, en: foundation, status: publisher}
  - {fr: idée, en: idea, status: publisher}
  - {fr: chaos, en: chaos, status: publisher}
  - {fr: dissident, en: dissident, status: publisher}
  - {fr: pion, en: pawn, status: publisher}
  - {fr: asservissement, en: enslave, status: publisher}
  - {fr: guerre, en: war, status: publisher}
  - fr: sage
    en: elder
    status: reviews
    avoid: {en: [sage]}
  - {fr: migrant, en: migrant, status: reviews}
  - fr: ville
    en: city
    status: reviews
    avoid: {fr: [cité], en: [town]}
  - {fr: empreinte, en: footprint, status: reviews}
  - {fr: marché, en: market, status: reviews}
  - fr: évènement
    en: event
    status: reviews
    avoid: {fr: [événement]}
  - fr: tuile climat
    en: climate chit
    status: reviews
    avoid: {en: [climate tile]}
  - {fr: révolution, en: revolution, status: reviews}
  - {fr: philosophie, en: philosophy, status: reviews}
  - {fr: culture, en: culture, status: reviews}
  - {fr: politique, en: politics, status: reviews}
  - {fr: industrie, en: industry, status: reviews}
  - {fr: propagation, en: spread, status: unchecked}
  - fr: urbaniser
    en: urbanize
    status: unchecked
    avoid: {en: [urbanise]}
  - {fr: inventer, en: invent, status: unchecked}
  - fr: conversion
    en: convert
    status: unchecked
    note:
      fr: Sur les cartes en anglais, cette action s'appelle sans doute Preach.
      en: The English cards probably call this action Preach.
  - fr: Attaque
    en: Attack
    status: unchecked
    note:
      fr: Nom court, propre à ces aides, de l'action conversion-asservissement-guerre.
      en: These aids' own short name for the convert-enslave-war action.
  - {fr: démagogue, en: demagogue, status: unchecked}
  - {fr: comète, en: comet, status: unchecked}
  - fr: mondialisation
    en: globalization
    status: unchecked
    avoid: {fr: [globalisation], en: [globalisation]}
  - {fr: trophée, en: trophy, status: unchecked}
  - {fr: couronne, en: crown, status: unchecked}
  - fr: Eurêka
    en: Eureka
    status: unchecked
    avoid: {fr: [Eureka, Euréka]}
  - {fr: mystique, en: mystic, status: unchecked}
  - {fr: diversité, en: diversity, status: unchecked}
  - {fr: ménopause, en: menopause, status: unchecked}
  - fr: prérequis
    en: requirement
    status: unchecked
    avoid: {fr: [pré-requis], en: [prerequisite]}
  - {fr: voix, en: votes, status: unchecked}
  - {fr: enchère, en: auction, status: unchecked}
  - {fr: moralité, en: morality, status: unchecked}
  - {fr: réprimer, en: quell, status: unchecked}
  - {fr: purge, en: purge, status: unchecked}
  - {fr: prier, en: pray, status: unchecked}
  - {fr: racisme, en: racism, status: unchecked}
  - {fr: guerre froide, en: cold war, status: unchecked}
  - {fr: négociation, en: negotiation, status: unchecked}
  - {fr: exogamie, en: exogamy, status: unchecked}
  - {fr: émissaire, en: emissary, status: unchecked}
  - fr: critère
    en: criterion
    status: unchecked
    note:
      fr: Ce qui classe les joueurs pendant une époque.
      en: What ranks the players during an epoch.
  - fr: domaine
    en: domain
    status: unchecked
    note:
      fr: Culture, politique ou industrie, au moment du score.
      en: Culture, politics or industry, when it comes to scoring.
  - fr: pièce
    en: piece
    status: unchecked
    note:
      fr: Dans ces aides, une ville ou un migrant.
      en: In these aids, a city or a migrant.
  - fr: site
    en: site
    status: unchecked
    note:
      fr: Il est valable si c'est un emplacement de ville, aux conditions remplies.
      en: It is valid if it is a city location whose conditions are met.
  - fr: départ
    en: home
    status: unchecked
    avoid: {fr: [point initial]}
    note:
      fr: La case où Civilibot a commencé la partie.
      en: The space where Civilibot began the game.
