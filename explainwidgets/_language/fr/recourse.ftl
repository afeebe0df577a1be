recourse-if = Avec { $changes }, le modèle prédirait { $outcome }.
recourse-change = { $after } au lieu de { $before } pour { $label }
recourse-change-hidden = une autre valeur pour { $label }
recourse-outcome =
    { $task ->
        [score] « { $name } » (note : { recourse-chance })
       *[class] « { $name } » ({ recourse-chance })
    }
recourse-outcome-other =
    { $task ->
        [score] « { $name } » (note de « { $target } » : { recourse-chance })
       *[class] « { $name } » (probabilité de « { $target } » : { recourse-chance })
    }
recourse-chance =
    { $tie ->
        [true] exactement { $chance }, ce qui suffit
       *[false] { $chance }
    }
recourse-caution =
    { $kind ->
        [unknown] Attention : cela revient à ne pas renseigner { $labels }, ce qui n’est pas un objectif.
        [trend] Attention : cela va contre la tendance générale du modèle pour { $labels } ; c’est peut-être une bizarrerie.
        [unsteady] Attention : dans le modèle, une valeur plus élevée pour { $labels } aide sur certaines plages et nuit sur d’autres ; c’est peut-être une bizarrerie.
        [extreme] Presque aucun cas des données d’entraînement n’a une valeur aussi extrême pour { $labels }.
       *[clash] Presque aucun cas des données d’entraînement ne présente cette combinaison pour { $labels }.
    }
recourse-reached = L’objectif ({ $goal }) est déjà atteint : il n’y a rien à changer.
recourse-all-fixed = Rien ne peut être changé.
recourse-none = Sur { $tried } essais, aucune combinaison de { $n } changements ou moins ne lui fait prédire { $goal }. Il peut tout de même en exister une.
recourse-goal-other = une autre classe
recourse-goal-range =
    { $ends ->
       *[both] entre { $low } et { $high }
        [low] au moins { $low }
        [high] au plus { $high }
    }
recourse-fixed = Exclus des changements : { $labels }.
recourse-not-advice = C’est ce que dirait le modèle, pas un conseil : un tel changement ne modifie pas forcément le résultat réel.
recourse-constrain-trend = Pour atteindre { $goal }, les contrefactuels modifient { $names } à l’encontre de la tendance générale du modèle.
recourse-constrain-directions = directions={ $directions } exclut ces changements, si l’autre sens est raisonnable.
recourse-constrain-up = Pour atteindre { $goal }, les contrefactuels augmentent { $names }.
recourse-constrain-down = Pour atteindre { $goal }, les contrefactuels diminuent { $names }.
recourse-constrain-levels = Pour atteindre { $goal }, les contrefactuels proposent ces modalités : { $levels }.
recourse-constrain-how = Si l’un de ces changements n’est pas un objectif raisonnable, limitez sa colonne avec `directions`, `ranges` ou `fixed`.
