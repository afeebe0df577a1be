simple-skipped = Il faut au moins { $n } cas pour apprendre et autant d’autres, parmi lesquels les réponses du modèle diffèrent assez souvent.
simple-agreement =
    { $task ->
        [number] Sur { $n } cas jamais vus, on explique avec { simple-n-rules } { $rules } de la variation des prédictions du modèle, et avec une somme pondérée des variables { $linear }.
       *[class] Sur { $n } cas jamais vus, on en décide avec { simple-n-rules } { $rules } comme le modèle, et avec une somme pondérée des variables { $linear }. Donner toujours sa décision la plus fréquente concorderait dans { $guess } des cas.
    }
simple-n-rules =
    { $n_rules ->
        [one] une règle
       *[other] { $n_rules } règles
    }
simple-scores =
    { $task ->
        [number] Pour la proximité aux résultats (R²), le modèle obtient { $score }, les règles { $rules } et la somme { $linear }.
       *[class] Pour distinguer les résultats (ROC AUC), le modèle obtient { $score }, les règles { $rules } et la somme { $linear }.
    }
simple-verdict =
    { $verdict ->
        [as-good] Avec { simple-model }, le résultat serait donc à peu près aussi bon, et plus facile à vérifier.
        [worse] Les deux modèles simples feraient donc nettement moins bien.
        [unsure] Sur si peu de cas, l’avance du modèle sur { simple-model } peut être due au hasard.
        [close] Avec { simple-model }, les réponses seraient donc presque les mêmes. Seuls les résultats réels montrent ce qu’il en coûterait.
       *[far] Aucun des modèles simples ne donne donc à peu près les mêmes réponses.
    }
simple-model =
    { $model ->
       *[rules] les règles
        [linear] la somme pondérée
    }
simple-rule = Règle
simple-answer = Sa réponse
simple-fit =
    { $task ->
        [number] Écart moyen avec le modèle
       *[class] Accord avec le modèle
    }
simple-or-missing = { $condition } (ou manque)
simple-every-case = Tous les cas
simple-note = Une règle et une seule vaut pour chaque cas. Les règles imitent les réponses du modèle ; elles ne décrivent pas son fonctionnement.
