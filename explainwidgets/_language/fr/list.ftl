list-ready-made = Listes prédéfinies
list-filters = Filtrer les cas
list-search-hint =
    { $kind ->
        [table] Identifiant ou valeur non numérique
        [text] Identifiant ou mots
        [mixed] Identifiant ou mots
       *[other] Identifiant
    }
list-any = Tous
list-choose = Choisir…
list-main-reason = Raison principale
list-counted = { $label } ({ $n })
list-in-use = Filtres actifs
list-uses = Contient { $word }
list-no-case = (aucun cas)
list-remove = Retirer le filtre { $filter }
list-clear = Effacer les filtres
list-table = Tableau des cas
list-found = { $found } sur { noun-n-cases }
list-none-found = Aucun cas ne correspond
list-page = Page { $page } sur { $n }
list-text = Texte
list-image = Image
list-prediction = Prédiction
list-confidence =
    { $task ->
        [score] Note
       *[class] Confiance
    }
list-chance-of =
    { $task ->
        [score] Note de « { $name } »
       *[class] Probabilité de « { $name } »
    }
list-error = Écart
list-reasons =
    { $binary ->
        [true] { list-reasons-of }, avec leur effet sur « { $name } »
       *[false] { list-reasons-of } de la prédiction
    }
list-reasons-of =
    { $models ->
        [1] Raisons principales
       *[other] Raisons principales ({ $model })
    }
list-unknown = inconnu
list-wrong = erreur du modèle
list-no-reason = Aucune à elle seule
list-stand-in = { $effect }, en valeur de Shapley
list-download = Télécharger en CSV
list-preparing = Préparation… { $percent } %
list-file = cas
list-chance =
    { $task ->
        [score] Note de { $name }
       *[class] Probabilité de { $name }
    }
list-reason =
    { $binary ->
        [true] Raison { $number } (effet sur « { $name } »)
       *[false] Raison { $number }
    }
