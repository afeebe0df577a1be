chart-towards =
    { $task ->
        [number] l’augmente
        [predicted] en faveur de la classe prédite
       *[class] en faveur de « { $name } »
    }
chart-away =
    { $task ->
        [number] la diminue
        [predicted] contre la classe prédite
       *[class] contre « { $name } »
    }
chart-axis =
    { $task ->
        [score] Effet sur la note
        [number] Effet sur la prédiction
       *[class]
            { $scale ->
                [weight_of_evidence] Poids de la preuve, en bits
                [information] Information, en bits
                [margin] Score brut
               *[probability] Effet en points de pourcentage
            }
    }
chart-shared-axis = Part d’un total de { $total } points
chart-legend-end = { $amount }, { $direction }
chart-others =
    { $n ->
        [one] { $n } autre
       *[other] { $n } autres
    }
chart-others-each =
    { $n ->
        [one] { $n } autre,
       *[other] { $n } autres, chaque fois
    }
chart-others-under = { chart-others-each } moins de { $limit }
chart-others-under-both-ways = { chart-others-under }, les deux sens réunis
chart-others-zero = { chart-others-each } { $meaning }
chart-thin-bars = Barres fines : l’effet moyen dans chaque sens pour les cas d’entraînement de même valeur.
chart-whiskers = Traits foncés : intervalles à 95 % des valeurs estimées.
chart-empty-text = (texte vide)
chart-this-case = Ce cas
chart-path-axis =
    { $scale ->
        [score] Note de « { $name } »
        [probability] Probabilité de « { $name } » ; écarts en points
        [margin]
            { $task ->
                [number] Score brut
               *[class] Score brut de « { $name } »
            }
       *[prediction] Prédiction
    }
chart-start =
    { $start ->
        [average] Moyenne de { noun-n-cases }
        [row] Point de départ
       *[empty] Sans { noun-parts }
    }
chart-start-short =
    { $start ->
        [average] Moyenne
       *[other] { chart-start }
    }
chart-pairs = { noun-parts-capital } qui comptent ensemble
chart-pair =
    { $task ->
        [number]
            { $side ->
               *[towards] { $first } et { $second } ensemble : { $effect }, ce qui augmente la prédiction.
                [away] { $first } et { $second } ensemble : { $effect }, ce qui diminue la prédiction.
            }
       *[class]
            { $side ->
               *[towards] { $first } et { $second } ensemble : { $effect }, en faveur de « { $name } ».
                [away] { $first } et { $second } ensemble : { $effect }, contre « { $name } ».
            }
    }
chart-no-pairs = Aucune paire de { noun-parts } n’a plus d’effet ensemble que séparément.
chart-all-pairs = Toutes les paires ont été essayées.
chart-some-pairs = Une recherche a retenu { $tried } des { $total } paires à essayer : l’une d’elles a pu lui échapper.
chart-pushes = Ce qui fait varier la { noun-output }
chart-pushes-key = L’effet moyen dans chaque sens, sur { noun-n-cases }.
chart-pushes-row = { $label } : { $up } et { $down } { $unit } en moyenne, sur { $count }
chart-uses =
    { $n ->
        [one] { $n } occurrence
       *[other] { $n } occurrences
    }
chart-words-key =
    { $n ->
        [one] L’effet moyen d’une occurrence d’{ noun-a-part }, sur { $n } texte.
       *[other] L’effet moyen d’une occurrence d’{ noun-a-part }, sur { $n } textes.
    }
chart-rare-words = Les { noun-parts } qui figurent dans moins de { $n } textes n’apparaissent pas.
chart-importance = Ce qui compte le plus pour la { noun-output }
chart-importance-key = L’effet moyen, quel qu’en soit le sens, sur { noun-n-cases }.
chart-importance-row = { $label } : { $size } { $unit } en moyenne
chart-beeswarm = Comment chaque variable agit sur la { noun-output }
chart-low = valeur basse
chart-high = valeur élevée
chart-weaker-features =
    { $n ->
        [one] Non affichée : { $n } variable plus faible.
       *[other] Non affichées : { $n } variables plus faibles.
    }
chart-dots = Un point par cas, pour { noun-n-cases }.
chart-sampled-dots = Un point par cas, pour { $n } cas tirés au hasard parmi { $total }.
chart-dependence = Comment { $label } agit sur la { noun-output }
chart-colour = Couleur : { $label }
chart-colour-found = Couleur : { $label }, la variable avec laquelle cet effet varie le plus
chart-agreement = Où les méthodes concordent
chart-agreement-key = Chaque barre est une part de tout ce qu’attribue sa méthode.
chart-weaker =
    { $n ->
        [one] { $n } autre est plus faible.
       *[other] { $n } autres sont plus faibles.
    }
chart-agreed =
    { $n ->
        [2] Les deux méthodes comptent { $names } parmi leurs trois raisons principales.
       *[other] Toutes les méthodes comptent { $names } parmi leurs trois raisons principales.
    }
chart-none-agreed = Les méthodes n’ont aucune raison principale en commun.
chart-disputed = Elles divergent sur le sens de l’effet pour { $names }.
chart-gallery = Les zones sur lesquelles s’appuie le modèle
chart-own-scales = Chaque image a sa propre échelle : comparez l’emplacement de la couleur, non son intensité.
chart-group = { $title } ({ noun-n-cases })
chart-group-ranked = De la plus haute à la plus basse prédiction
chart-group-predicted = Prédiction : « { $name } »
chart-group-right = Prédiction : « { $name } », correcte
chart-group-wrong = Prédiction : « { $name } », mais en réalité « { $actual } »
chart-smaller-groups = Hors affichage : { noun-n-cases } dans des groupes plus petits.
chart-with-unit = { $title } ({ $unit })
