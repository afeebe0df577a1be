effects-curve = { $label } de { $first } à { $last } : { effects-subject } { $shape }.
effects-levels =
    { $n ->
        [one] { $label }, pour la seule valeur essayée : { effects-subject } { $shape }.
       *[other] { $label }, parmi { $n } valeurs essayées : { effects-subject } { $shape }.
    }
effects-subject =
    { $centred ->
        [true] par rapport à sa moyenne, la { noun-output }
       *[false] en moyenne, la { noun-output }
    }
effects-gap = Quand la valeur n’est pas renseignée : { $output }.
effects-mixed = La moyenne cache que les cas réagissent de façons différentes.
effects-still = ne change guère ({ $band })
effects-ranking = est la plus haute pour { $top } ({ $high }) et la plus basse pour { $bottom } ({ $low })
effects-wavy = monte et descend, et est la plus haute à { $top } ({ $high }) et la plus basse à { $bottom } ({ $low })
effects-uneven = { $clause } (avec des hauts et des bas)
effects-rough =
    { $then ->
        [true] puis varie ({ $band })
       *[false] varie ({ $band })
    }
effects-flat =
    { $then ->
        [true] puis reste assez stable ({ $band })
       *[false] reste assez stable ({ $band })
    }
effects-first =
    { $way ->
       *[rises] monte de { $start } à { $end }
        [soars] monte fortement de { $start } à { $end }
        [falls] baisse de { $start } à { $end }
        [plunges] baisse fortement de { $start } à { $end }
    }
effects-then =
    { $way ->
       *[rises] puis monte à { $end }
        [soars] puis monte fortement à { $end }
        [falls] puis baisse à { $end }
        [plunges] puis baisse fortement à { $end }
    }
effects-until =
    { $flat ->
        [true] { $clause } jusqu’à { $at }
       *[false] { $clause } pour { $at }
    }
effects-axis =
    { $centred ->
        [true] Variation de la { noun-output }
       *[false] Moyenne de la { noun-output }
    }
effects-cases = Cas
effects-key = C’est la réponse moyenne du modèle si tous les cas avaient cette valeur, le reste étant inchangé. Elle est moins sûre là où les cas sont rares, et ne montre pas une cause.
effects-key-accumulated = Chaque cas n’est déplacé que vers les valeurs voisines de la sienne, et les variations de la réponse du modèle sont cumulées. C’est moins sûr là où les cas sont rares, et cela ne montre pas une cause.
effects-key-singles =
    { $shifted ->
        [true] Les lignes fines sont { noun-n-cases }, un par un, ramenés à la hauteur de la moyenne.
       *[false] Les lignes fines sont { noun-n-cases }, un par un.
    }
effects-key-sample = La moyenne porte sur { $size } des { $n } cas.
effects-others = Autres variables ({ $n })
effects-by-value = L’effet moyen, valeur par valeur
effects-tracing = Tracé de la variable
effects-shortened = Seules { $done } des { $n } variables principales ont une courbe, pour tenir en { $seconds } secondes.
