expected-found =
    { $verdict ->
        [some] { expected-claim } Or, { $share } des cas essayés vont nettement en sens inverse de { $first } à { $last }.
       *[against] { expected-claim } Or, de { $first } à { $last }, elle passe en moyenne de { $start } à { $end }.
    }
expected-claim =
    { $way ->
       *[up] Une valeur plus élevée de { $label } devrait augmenter la { noun-output }.
        [down] Une valeur plus élevée de { $label } devrait diminuer la { noun-output }.
    }
expected-also = Le modèle contredit aussi les attentes pour { $labels }.
expected-agrees = Il va dans le sens attendu pour { $labels }.
expected-slight = Il ne fait que de petits pas en sens inverse pour { $labels }.
expected-flat = En moyenne, il réagit à peine à { $labels }.
expected-untried = Les données d’entraînement ont trop peu de valeurs fréquentes pour contrôler { $labels }.
expected-next = Examinez ces cas dans les données d’entraînement. Si les experts ont raison, réentraînez avec une contrainte de monotonie.
expected-reason = { $reason }. Cela contredit les attentes des experts.
expected-case = Dans ce cas, l’effet de { $labels } contredit pour l’essentiel les attentes des experts.
expected-way-heading = Effet attendu
expected-step-heading = Plus grand pas en sens inverse
expected-way =
    { $way ->
       *[up] Hausse
        [down] Baisse
    }
expected-step =
    { $verdict ->
        [some] Dans { $share } des cas, de { $first } à { $last }
        [flat] Presque aucun effet
        [agrees] Aucun de notable
       *[against] { $start } à { $first }, et { $end } à { $last }
    }
expected-note = Chaque variable a reçu des valeurs croissantes dans { noun-n-cases }, le reste étant inchangé. Les valeurs manquantes n’ont pas de place dans l’ordre.
