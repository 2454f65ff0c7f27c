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
          fr: non bloquée
          en: that can advance
      prefer:
        - if: track.discipline in best_classes
          only: {trade-tie: best-classes}
          fr: de sa classe la plus riche en **points**, égalités comprises
          en: of its class with most **points**, even if tied
          ruling: trade-bonus
        - if: track.discipline in best_classes and count(best_classes) == 1
          only: {trade-tie: all-tracks}
          fr: de sa classe la plus riche en **points**, sauf égalité
          en: of its class with most **points**, unless tied
          ruling: trade-bonus
        - most: track.gap
          fr: son pire retard sur le partenaire
          en: where it trails the trader most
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
    fr: jamais de son fait
    en: never its own action
  steps:
    - if: visitor not in emissaries
      fr: premier émissaire d'un peuple
      en: a people's first emissary
      then:
        - do: accept_emissary {visitor}
          fr: il l'accueille
          en: it hosts it
      else:
        - note:
            fr: rien (un seul par peuple)
            en: nothing (one for each people)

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
      fr: ses {actions_due} actions toutes faites
      en: all its {actions_due} actions done
      ruling: [exogamy-example, actions-done]
      then:
        - for_each: emissary
          in: emissaries
          fr: par émissaire reçu
          en: for each emissary it hosts
          ruling: exogamy-timing
          steps:
            - do: grant_negotiation {emissary}
              fr: son peuple gagne une négociation
              en: its sender gains a negotiation
