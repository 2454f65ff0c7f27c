format: 1
id: civilibot
version: "1.1"
languages: [fr, en]
title: Civilibot
subtitle: "Bios: Origins"
credit:
  fr: "Automa amateur publié par Ludoprototipo. Aide non officielle, reformulée. Nécessite Bios: Origins (seconde édition), de Phil Eklund et Jon Manker."
  en: "Fan-made automa published by Ludoprototipo. Unofficial, reworded. Needs Bios: Origins (second edition), by Phil Eklund and Jon Manker."
link: https://sites.google.com/view/ludoprototipo/accueil/variantes/automa/bios/civilibot
about:
  fr: Civilibot tient la place d'un joueur. Vous jouez votre tour comme d'habitude, puis vous suivez ces pages pour jouer le sien. Tout ce qu'elles ne disent pas relève de la règle du jeu. Les interprétations et la traduction anglaise ont été produites par un modèle de langage ; l'auteur ne les a pas confirmées.
  en: Civilibot takes a player's seat. You play your turn as usual, then follow these pages to play its turn. Whatever they leave unsaid is settled by the game's rulebook. The rulings and the English translation are model-made, and the author has not confirmed them.

turn: turn

sections:
  - fr: Début de son tour
    en: Start of its turn
    colour: "#1f4e79"
    band: never_at_start
    procedures: [turn, opening, bid, win_auction]
  - fr: Actions
    en: Actions
    colour: "#1d6147"
    band: actions
    procedures: [spread, urbanize, attack, demagogue, invent, eureka]
  - fr: Fin de son tour
    en: End of its turn
    colour: "#3d3d3d"
    band: upkeep
    procedures: [exogamy_reward]
  - fr: À votre tour
    en: On your turn
    colour: "#5b3a80"
    band: never_with_you
    procedures: [your_challenge, exogamy, negotiation]
  - fr: À tout moment
    en: At any time
    colour: "#8a3a10"
    band: other_choices
    procedures: [target, climate, loss, chaos, revolution, purge, quell]
  - fr: Avant de jouer
    en: Before play
    colour: "#3d3d3d"
    band: setup

overview:
  by: epoch
  columns:
    - title:
        fr: Critère
        en: Criterion
      ruling: criterion
      hint:
        fr: ce que l'époque compte
        en: what this epoch scores
      cells:
        1: blank
        2: {fr: villes, en: cities}
        3: blank
        4: {fr: voir le jeu, en: see the game}
    - title:
        fr: Voix
        en: Votes
      fr: "{votes}"
      en: "{votes}"
    - title:
        fr: Défi bloqué
        en: Blocking elders
      ruling: elders
      fr: "{blocking_elders}+ sages"
      en: "{blocking_elders}+"
    - title:
        fr: Actions, dans l'ordre
        en: Actions, in order
      calls: actions

case_cards:
  by: epoch
  stop_at: [eureka]

remember:
  - fact: epoch
  - fact: bot.ruling_class
    set_by: change_class
  - fact: emissaries
    added_by: accept_emissary
  - fact: actions_done
    counts: actions

print:
  card:
    size: 10
    floor: 8.5
    smallest: 7
    margin: 8
    pages: 1
  flowcharts:
    size: 9
    floor: 8
    pages: 2
  case_cards:
    size: {a4: 9.25, letter: 9}
    floor: 8
    smallest: 7
    margin: 8
