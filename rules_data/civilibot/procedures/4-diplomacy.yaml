negotiation:
  source: negotiation
  title:
    fr: Négociation
    en: Negotiation
  aside:
    fr: un joueur commerce avec lui
    en: a player trades with it
  steps:
    - choose: track
      from: tracks
      fr: une piste technologique
      en: a technology track
      chosen: {fr: cette piste, en: that track}
      must:
        - if: track.can_advance
          fr: non bloquée
          en: with room to advance
      prefer:
        - if: track.discipline in best_classes
          only: {trade-tie: best-classes}
          fr: dans sa ou ses meilleures classes en **points**
          en: in the class(es) where it has most **points**
          ruling: trade-bonus
        - if: track.discipline in best_classes and count(best_classes) == 1
          only: {trade-tie: all-tracks}
          fr: dans sa meilleure classe en **points**, sauf égalité
          en: in the class where it has most **points**, unless tied
          ruling: trade-bonus
        - most: track.gap
          fr: là où ce joueur le devance le plus
          en: where that player leads it most
          ruling: trade-bonus
      tie: random
      then:
        - do: advance_track {track.id}
          fr: il avance sur {track}
          en: it moves up {track}
      else:
        - if: bot.dissidents > 0
          fr: il a un dissident
          en: it has a dissident
          then:
            - do: remove_dissident
              fr: il en retire un
              en: it removes one
    - note:
        fr: il ne fait aucune action menant à une négociation
        en: it takes no action that leads to a negotiation

exogamy:
  source: exogamy
  title:
    fr: Exogamie
    en: Exogamy
  aside:
    fr: il ne la joue jamais
    en: it never plays this
  steps:
    - if: visitor not in emissaries
      fr: c'est le premier émissaire de ce peuple
      en: this is that people's first emissary
      then:
        - do: accept_emissary {visitor}
          fr: il l'accueille (un seul par peuple)
          en: it is accepted (one for each people)

exogamy_reward:
  source: [exogamy, action lists]
  title:
    fr: Gain d'exogamie
    en: Exogamy reward
  aside:
    fr: après son tour
    en: after its turn
  ruling: exogamy-timing
  steps:
    - if: actions_done >= actions_due
      fr: il a joué ses {actions_due} actions
      en: it played all its {actions_due} actions
      ruling: [exogamy-example, actions-done]
      then:
        - for_each: emissary
          in: emissaries
          fr: pour chaque émissaire chez lui
          en: for each emissary it hosts
          ruling: exogamy-timing
          steps:
            - do: grant_negotiation {emissary}
              fr: le joueur qui l'a envoyé gagne une négociation
              en: the player who sent it gains a negotiation
