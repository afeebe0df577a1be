groups-skipped = Il faut deux groupes d’au moins { $n } cas.
groups-differ = Ce que donne le modèle diffère selon { $label }.
groups-alike = Aucune différence selon { $label } ne se distingue du hasard, mais davantage de cas pourraient en révéler une.
groups-gap = { $measure } : { $high } pour « { $first } », contre { $low } pour « { $second } ».
groups-gap-and-outcomes = { $measure } : { $high } pour « { $first } », contre { $low } pour « { $second } » (résultats réels : { $actual }).
groups-caveat = Ces chiffres ne suffisent pas à dire si le modèle est équitable.
groups-next = Demandez à une personne qui connaît cette décision de juger si la différence est justifiée.
groups-measure =
    { $measure ->
        [prediction] Prédiction moyenne
        [actual] Résultat moyen
        [error] Prédiction moins résultat
        [absolute_error] Taille de l’erreur
       *[prediction_rate] Prédiction « { $name } »
        [actual_rate] En réalité « { $name } »
        [error_rate] Prédictions erronées
        [false_positive_rate] Fausses alertes
        [false_negative_rate] Cas « { $name } » manqués
    }
groups-too-few = trop peu
groups-cell = { $value } ({ $hits } sur { $n })
groups-note-errors = Les cas manqués sont comptés parmi ceux qui ont eu ce résultat, et les fausses alertes parmi les autres.
groups-left-out =
    { $n ->
        [one] Non affiché : { $n } groupe plus petit.
       *[other] Non affichés : { $n } groupes plus petits.
    }
