range-passed = Toutes les valeurs sont dans la plage des données d’entraînement.
range-found =
    { $outside ->
        [one] { $outside } sur { noun-n-cases } a une valeur hors de la plage des données d’entraînement, où le modèle a peu de repères.
       *[other] { $outside } sur { noun-n-cases } ont une valeur hors de la plage des données d’entraînement, où le modèle a peu de repères.
    }
range-frequent = Pour { $labels }, c’est plus fréquent que ne l’explique le hasard.
range-far = Pour { $labels }, au moins une valeur en est très éloignée.
range-next = Vérifiez que ces valeurs ne sont pas des erreurs, et ne vous fiez pas au seul modèle pour ces cas.
range-usual = C’est habituel avec de nouvelles données.
range-kind = Problème
range-limit = Limite dans les données d’entraînement
range-problem =
    { $problem ->
        [below] sous le minimum
        [above] au-dessus du maximum
        [new] une valeur jamais vue
       *[missing] manquante, ce qui n’arrivait jamais
    }
range-note = Les { $shown } problèmes les plus fréquents sur { $n }.
