recourse-if = Si { $changes }, el modelo predeciría { $outcome }.
recourse-change = { $label } fuera { $after } en lugar de { $before }
recourse-change-hidden = { $label } tuviera otro valor
recourse-outcome =
    { $task ->
        [score] «{ $name }» (puntuación: { recourse-chance })
       *[class] «{ $name }» ({ recourse-chance })
    }
recourse-outcome-other =
    { $task ->
        [score] «{ $name }» (puntuación de «{ $target }»: { recourse-chance })
       *[class] «{ $name }» (probabilidad de «{ $target }»: { recourse-chance })
    }
recourse-chance =
    { $tie ->
        [true] exactamente { $chance }, que basta
       *[false] { $chance }
    }
recourse-caution =
    { $kind ->
        [unknown] Atención: esto deja sin dato { $labels }, lo cual no es un objetivo.
        [trend] Atención: esto va contra la tendencia general del modelo para { $labels }, así que puede ser una rareza.
        [unsteady] Atención: en el modelo, un valor más alto de { $labels } ayuda en unos tramos y perjudica en otros, así que puede ser una rareza.
        [extreme] Casi ningún caso de los datos de entrenamiento tiene un valor tan extremo de { $labels }.
       *[clash] Casi ningún caso de los datos de entrenamiento tiene esta combinación de { $labels }.
    }
recourse-reached = La predicción ya cumple el objetivo ({ $goal }), así que no hay que cambiar nada.
recourse-all-fixed = No se puede cambiar nada.
recourse-none = Entre { $tried } intentos no se halló ninguna combinación de { $n } cambios o menos con la que prediga { $goal }. Aun así puede existir alguna.
recourse-goal-other = otra clase
recourse-goal-range =
    { $ends ->
       *[both] entre { $low } y { $high }
        [low] al menos { $low }
        [high] como máximo { $high }
    }
recourse-fixed = Sin permiso para cambiar: { $labels }.
recourse-not-advice = Esto es lo que diría el modelo, no un consejo: hacer ese cambio no tiene por qué cambiar el resultado real.
recourse-constrain-trend = Para llegar a { $goal }, los contrafactuales mueven { $names } contra la tendencia general del modelo.
recourse-constrain-directions = directions={ $directions } excluye esos cambios, si el otro sentido es razonable.
recourse-constrain-up = Para llegar a { $goal }, los contrafactuales suben { $names }.
recourse-constrain-down = Para llegar a { $goal }, los contrafactuales bajan { $names }.
recourse-constrain-levels = Para llegar a { $goal }, los contrafactuales proponen estos valores: { $levels }.
recourse-constrain-how = Si algo de eso no es un objetivo razonable, limite su columna con `directions`, `ranges` o `fixed`.
