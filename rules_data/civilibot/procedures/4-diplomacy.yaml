negotiation:
  source: negotiation
  title:
    fr: Négociation
    en: Negotiation
  aside:
    fr: on commerce avec lui
    en: a player trades with it
  steps:
    - choose: track
      from: tracks
      fr: une piste technologique
      en: a technology track
      chosen: {fr: cette piste, en: that track}
      must:
        - if: track.can_advance
          fr: où il peut monter
          en: that it can climb
      prefer:
        - if: track.discipline in best_classes
          only: {trade-tie: best-classes}
          fr: de sa classe la plus riche en **points**, égalités comprises
          en: of its class with most **points**, ties included
          ruling: trade-bonus
        - if: track.discipline in best_classes and count(best_classes) == 1
          only: {trade-tie: all-tracks}
          fr: de sa classe la plus riche en **points**, sauf égalité
          en: of its class with most **points**, unless tied
          ruling: trade-bonus
        - most: track.gap
          fr: son plus grand retard sur ce joueur
          en: where it trails that player most
          ruling: trade-bonus
      tie: random
      then:
        - do: advance_track {track.id}
          fr: il avance sur {track}
          en: it advances on {track}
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
    fr: il ne la fait jamais
    en: never its own action
  steps:
    - if: visitor not in emissaries
      fr: premier émissaire de ce peuple chez lui
      en: first emissary that it hosts from that people
      then:
        - do: accept_emissary {visitor}
          fr: il l'accepte
          en: it accepts it
      else:
        - note:
            fr: il refuse
            en: it refuses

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
      fr: il a fait ses {actions_due} actions
      en: it did all its {actions_due} actions
      ruling: exogamy-example
      then:
        - for_each: emissary
          in: emissaries
          fr: par émissaire chez lui
          en: for each emissary it hosts
          ruling: exogamy-timing
          steps:
            - do: grant_negotiation {emissary}
              fr: ce joueur gagne une négociation
              en: that player gains a negotiation
