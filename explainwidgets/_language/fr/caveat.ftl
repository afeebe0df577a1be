caveat-random = Le modèle répond différemment chaque fois qu’on l’interroge sur le même cas : une partie de ce qui est montré ici est du bruit aléatoire.
caveat-batched = La réponse du modèle pour un cas dépend des autres cas qui lui sont soumis en même temps : ce qui est montré ici n’est donc pas fiable.
caveat-novel = Aucun cas d’entraînement ne présente { $values } : le modèle a donc peu de repères.
caveat-novel-value =
    { $problem ->
        [below] une valeur aussi basse pour { $label }
        [above] une valeur aussi élevée pour { $label }
        [missing] une valeur manquante pour { $label }
       *[new] cette valeur pour { $label }
    }
caveat-novel-more = les valeurs de ce cas pour { $n } autres variables
caveat-unread = Le modèle ne lit que le début de ce texte : { $read } { noun-parts } sur { $total }. Le reste est expliqué comme un seul passage.
caveat-passages = Ce texte est long : l’explication regroupe ses { $total } { noun-parts } en { $passages } passages de { $length } { noun-parts } au plus.
caveat-no-averages = Les barres fines sont omises : ce modèle est trop lent pour les calculer en { $seconds } secondes.
caveat-few-averages = Les barres fines reposent sur { $n } cas d’entraînement, le maximum possible en { $seconds } secondes.
caveat-sampled-values = Les variables aux valeurs très nombreuses sont estimées sur un échantillon de ces valeurs.
caveat-samples-agree = Ces valeurs sont estimées par échantillonnage, et tous les échantillons concordent.
caveat-sampled = Ces valeurs sont estimées par échantillonnage : chacune peut s’écarter d’environ { $margin }.
caveat-fit = Ces raisons sont une approximation simplifiée, qui rend compte de { $share } des variations du modèle autour de ce cas.
caveat-poor-fit = Mauvaise approximation : ces raisons ne rendent compte que de { $share } des variations du modèle autour de ce cas. Ne vous y fiez pas.
caveat-poor-fits =
    { $n ->
        [one] Mauvaise approximation : LIME n’est pas fiable pour ce cas.
       *[other] Mauvaise approximation : LIME n’est pas fiable pour { $poor } de ces { $n } cas.
    }
caveat-slope =
    { $part ->
       *[feature] Chaque chiffre est une pente : la variation par unité de sa variable. Des variables d’unités différentes ne sont donc pas comparables.
        [word] { caveat-slope-of-text }
        [sentence] { caveat-slope-of-text }
        [region] Chaque chiffre est une pente : la variation par unité ajoutée à tous les pixels d’une zone.
    }
caveat-slope-of-text = Chaque chiffre est une pente : la variation par unité sur la droite qui va du jeton de remplissage au mot, dans le plongement du modèle.
caveat-straight-line = Ces chiffres prolongent en ligne droite la pente du modèle pour ce cas. Ils sont faibles là où la prédiction plafonne, même pour ce qui l’y a conduite.
caveat-rough = Ces chiffres sont approximatifs : leur total s’écarte de { $gap }. Davantage d’étapes réduiraient l’écart.
caveat-stand-in = { noun-no-part } ne fait beaucoup varier cette prédiction isolément : ces raisons sont donc des valeurs de Shapley, issues d’un calcul réduit. Elles répartissent l’effet conjoint des { noun-parts }.
