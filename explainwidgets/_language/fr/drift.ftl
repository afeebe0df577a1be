drift-skipped = Il faut au moins { $n } cas, et autant dans les données d’entraînement.
drift-passed = Dans ces { $n } cas, aucune variable n’a nettement dérivé, ni dans ses valeurs ni dans la fréquence à laquelle elle n’est pas renseignée.
drift-found = Ces cas diffèrent des données d’entraînement pour { $labels }.
drift-combinations = Aucune variable n’a beaucoup dérivé isolément, mais ensemble elles diffèrent des données d’entraînement.
drift-input =
    { $among ->
        [known] Quand elle est renseignée, la variable { $label } est { $what } dans { $cases } de ces cas, contre { $reference } dans les données d’entraînement.
       *[all] La variable { $label } est { $what } dans { $cases } de ces cas, contre { $reference } dans les données d’entraînement.
    }
drift-decisions = Le modèle prédit { $what } pour { $cases } de ces cas, et pour { $reference } des données d’entraînement.
drift-next = Vérifiez si ce sont les cas qui ont changé, ou la façon de les enregistrer. Corrigez ensuite les données, ou testez le modèle sur des résultats récents avant de vous y fier.
drift-fitted = Cet écart dépasse le hasard, mais un modèle traite souvent différemment les cas sur lesquels il a appris. Comparez avec d’autres cas qu’il n’a pas vus.
drift-same-cases = La plupart de ces cas font partie des données d’entraînement : cela en dit donc peu sur de nouveaux cas.
drift-gaps = non renseignée
drift-level = « { $level } »
drift-rare = une valeur rare
drift-end =
    { $scale ->
        [date]
            { $end ->
                [low] plutôt ancienne
               *[high] plutôt récente
            }
       *[number]
            { $end ->
                [low] plutôt basse
               *[high] plutôt élevée
            }
    }
drift-class = « { $name } »
drift-prediction =
    { $end ->
        [low] une valeur basse
       *[high] une valeur élevée
    }
drift-what = Est
drift-reference = Dans les données d’entraînement
drift-cases = Dans ces cas
drift-note = Les plus grandes différences. Les parts des valeurs portent sur les cas qui en ont une. Bas et élevé se situent de part et d’autre du point où les deux ensembles diffèrent le plus.
