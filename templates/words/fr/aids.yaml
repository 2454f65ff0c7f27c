page: "p. {number}"
rules_version: "règles {version}"
switched: "Variante : {options}."
dagger: "† Notre interprétation d'un point flou ou contradictoire ; d'autres, mineures, sont aussi de nous."

card: Fiche de référence
epoch_cards: "Fiches par {fact}"
list_key: "Listes numérotées : dans l'ordre ; sautez une ligne qui écarte tout."
list_key_short: "Listes numérotées : priorités."
to_fill_in: "{title} (voir le jeu)"
numbers_key: "{numbers} : {key}."
own_turn: son tour (autres situations → fiche de référence)
on_reference_card: "{titles} → fiche de référence."

flowcharts: Organigrammes
chart_of: "Organigramme : {title}. {text}"
loop: "répéter {text}"
part: "suite en {letter}"
part_and_back: "faire {letter}, puis revenir"
legend: Légende
legend_question: Question
legend_action: Il agit
legend_list: Priorités
legend_call: "→ Renvoi"
legend_note: Note, ou rien
legend_list_help: "Priorités : dans l'ordre, jusqu'à n'avoir plus qu'un choix ; ignorez celle qui écarterait tout."
legend_call_help: "Après un renvoi, reprenez où vous en étiez."

booklet: Livret
contents: Sommaire
reading: Lire les aides
reading_card: "**La fiche de référence** réunit toutes les règles sur une face, dans l'ordre du jeu."
reading_epoch_cards: "**Les fiches par {fact}** ne donnent que le tour de l'automa, avec les valeurs correspondantes. Gardez celle du moment sous les yeux."
reading_flowcharts: "**Les organigrammes** présentent les mêmes règles sous forme de questions, une à la fois."
reading_order: "Une règle se lit de haut en bas. Quand un « si » n'est pas vérifié et qu'aucun « sinon » ne suit, il ne se passe rien."
reading_list: "**Une liste numérotée** resserre un choix. Gardez ce qui répond le mieux à la première ligne, puis à la suivante, jusqu'à ce qu'il ne reste qu'une possibilité. Ignorez une ligne qui écarterait tout."
reading_numbers: "**Les nombres comme {numbers}** se lisent dans l'ordre : {key}."
reading_dagger: "**Une croix †** signale une ligne où les règles écrites nous laissaient un choix. Dans le texte de ce livret, son numéro renvoie à l'interprétation. Les autres aides ne signalent que les variantes et les contradictions."
reading_fingerprint: "**Le nombre après le #**, en bas de chaque page, change dès que la page change. S'il est le même dans la dernière version, votre exemplaire est à jour."
procedures: Les règles
examples: Exemples commentés
examples_help: Sur chaque organigramme, le trait épais montre le chemin suivi. À côté figurent les réponses, et ce que chaque priorité a écarté.
situation: Situation
result: Résultat
none: aucun
rulings: Interprétations
rulings_help: Là où les règles écrites, celles de l'auteur de l'automa, laissent un doute, voici ce que les aides retiennent, et pourquoi.
kind_switch: Avec une variante
kind_contradiction: Le texte se contredit
kind_leaning: Le texte suggère une réponse
kind_silence: Le texte ne dit rien
answer: Notre réponse
reason: Pourquoi
other_option: Variante
in_force: Retenu ici
usual_option: Notre réponse habituelle
used_in: Concerne
glossary: Glossaire
glossary_help: La dernière colonne indique jusqu'où chaque traduction a été vérifiée.
status: Vérification
note: Note
language_name: Français
credit: Crédits
