overview-score =
    { $task ->
        [number] se trompe de { $score } en moyenne
       *[class] voit juste dans { $score } des cas
    }
overview-standing =
    { $better ->
       *[true] { overview-score }
        [false] { overview-score } (pas mieux qu’en donnant toujours la même réponse)
    }
overview-headline = Le modèle { overview-standing } et s’appuie surtout sur { $features }.
overview-headline-score = Le modèle { overview-standing }.
overview-headline-features = Le modèle s’appuie surtout sur { $features }.
overview-headline-reliance = Il s’appuie surtout sur { $features }.
overview-headline-scale = Les prédictions et les résultats semblent être sur des échelles différentes.
overview-a-number = un nombre
overview-one-class = une classe parmi { $n }
overview-target = { $target } ({ $classes })
overview-source =
    { $kind ->
        [text] d’un texte
        [image] d’une image
       *[table]
            { $n ->
                [0] des variables d’un cas
               *[other] de { noun-n-features }
            }
    }
overview-predicts =
    { $models ->
        [1] Le modèle prédit { $what } à partir { overview-source }.
       *[other] Chacun des { $models } modèles prédit { $what } à partir { overview-source }.
    }
overview-covers =
    { $known ->
        [0] Ce rapport porte sur { noun-n-cases }. Les résultats réels n’ayant pas été fournis, il ne peut pas dire à quelle fréquence une prédiction est juste.
       *[other] Ce rapport porte sur { noun-n-cases }, dont { $known } avec un résultat connu.
    }
overview-covers-known = Ce rapport porte sur { noun-n-cases }, avec les résultats réels.
overview-disagreement =
    { $task ->
        [number] Les modèles diffèrent le plus sur { $cases } ({ $share }).
       *[class] Les modèles sont en désaccord sur { $cases } ({ $share }).
    }
overview-performance =
    { $models ->
        [1] Ce qu’il vaut
       *[other] Ce qu’ils valent
    }
overview-predictions = Prédictions
overview-predicted = Prédiction « { $name } »
overview-share = { $share } des cas
overview-right = Bonnes réponses
overview-error = Erreur moyenne
overview-against = contre { $naive } en donnant toujours la même réponse
overview-average = Prédiction moyenne
overview-span = de { $low } à { $high }
overview-over = sur { noun-n-cases }
overview-flags =
    { $n ->
        [0] Il ne signale ainsi aucun des cas au résultat connu.
       *[other] Il signale ainsi { noun-n-cases } au résultat connu, dont { $share } à raison.
    }
overview-cut-off-choice = Le seuil est un choix. Plus bas, il détecte davantage et déclenche plus de fausses alertes ; plus haut, c’est l’inverse.
overview-cut-offs = Ce que donneraient d’autres seuils
overview-cut-off =
    { $role ->
        [own] { $cut_off } (actuel)
        [cheapest] { $cut_off } (le moins coûteux)
       *[other] { $cut_off }
    }
overview-more = Autres indicateurs et autres seuils
overview-more-scores = Autres indicateurs
overview-mistake = Son erreur la plus fréquente est de prendre « { $actual } » pour « { $predicted } » ({ noun-n-cases }).
overview-off-by =
    { $better ->
       *[true] Le modèle se trompe de { $own } en moyenne. En répondant toujours { $median }, le résultat médian, on se tromperait de { $naive }.
        [false] Le modèle se trompe de { $own } en moyenne. En répondant toujours { $median }, le résultat médian, on se tromperait de { $naive } : le modèle ne fait donc pas mieux.
    }
overview-spread = La moitié de ses prédictions s’écartent du résultat de { $half } au plus, et neuf sur dix de { $most } au plus.
overview-commonest = Ce qu’il prédit le plus souvent
overview-errors = De combien les prédictions s’écartent
overview-too-low = Trop bas : { $range }
overview-within = À { $limit } près
overview-too-high = Trop haut : { $range }
overview-mistakes = Les erreurs les plus fréquentes
overview-matrix = { $model } : prédictions et résultats
overview-matrix-hint = Choisissez un nombre du tableau pour voir ces cas.
overview-matrix-cell = { $n } : en réalité { $actual }, prédiction { $predicted }
overview-drivers =
    { $models ->
        [1] Sur quoi il s’appuie
       *[other] Sur quoi ils s’appuient
    }
overview-all-rare = { noun-no-part } ayant un effet ne revient assez souvent pour figurer ici.
overview-no-effect = { noun-no-part } ne change isolément la { noun-output }, dans aucun de ces cas.
overview-leading = Ce qui pèse le plus sur la { noun-output } : { $features }.
overview-leading-share = Elles représentent { $share } de l’effet des { noun-n-features }.
overview-idle =
    { $measured ->
       *[true] Sans effet dans tous ces cas : { $features }.
        [false] Hors de l’approximation dans tous ces cas : { $features }.
    }
overview-trend =
    { $way ->
        [up] Des valeurs plus élevées augmentent en général la { noun-output }.
       *[down] Des valeurs plus élevées diminuent en général la { noun-output }.
    }
overview-raises = En moyenne, « { $high } » l’augmente de { $rise }.
overview-lowers = En moyenne, « { $low } » la diminue de { $fall }.
overview-raises-lowers = En moyenne, « { $high } » l’augmente de { $rise } et « { $low } » la diminue de { $fall }.
overview-leading-columns = Hors texte, ce qui pèse le plus sur la { noun-output } : { $features }.
overview-raised-by = Ce qui augmente le plus la { noun-output } : { $words }.
overview-lowered-by = Ce qui diminue le plus la { noun-output } : { $words }.
overview-caption =
    { $part ->
        [feature] Plus la barre est longue, plus la variable compte. Chaque côté montre son effet dans ce sens, en moyenne sur tous les cas : elle peut pousser certains cas dans un sens, et d’autres dans l’autre.
       *[other] Plus la barre est longue, plus l’effet d’{ noun-a-part } est fort. Chaque côté montre cet effet dans un sens, en moyenne sur ses occurrences : il peut aller tantôt dans un sens, tantôt dans l’autre.
    }
overview-charts = Graphiques et options
overview-with-values = Afficher les valeurs de chaque variable
overview-beeswarm = Un point par cas
overview-beeswarm-hint = Choisissez un point pour ouvrir son cas.
overview-agreement = Les méthodes concordent-elles ?
overview-feature = Une variable à la fois
overview-feature-absent = Ce modèle n’a pas cette variable.
overview-feature-hidden = Les valeurs de cette variable ne figurent pas dans le rapport.
overview-feature-bars = Chaque barre fine est l’effet moyen pour les cas qui ont cette valeur.
overview-feature-hint = Choisissez une ligne pour voir ces cas.
overview-feature-rare = Les valeurs qui isoleraient moins de { noun-n-cases } sont omises.
overview-value-tables = Les variables principales, valeur par valeur
overview-average-effect =
    { $unit ->
        [points] Effet moyen, en points
        [bits] Effet moyen, en bits
       *[none] Effet moyen
    }
overview-orange = orange
overview-blue = bleues
overview-colours =
    { $task ->
        [number] Les zones { $orange } augmentent la prédiction, les { $blue } la diminuent.
       *[class] Les zones { $orange } plaident pour la classe prédite, les { $blue } contre elle.
    }
overview-gallery = Chaque image a sa propre échelle de couleurs. Les exemples vont du plus sûr au moins sûr.
overview-no-images = Ce sur quoi s’appuie un modèle d’images ne se voit que sur les images elles-mêmes, et ce rapport n’en contient aucune.
