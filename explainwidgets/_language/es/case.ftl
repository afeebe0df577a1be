case-heading = Caso
case-row-heading = Fila
case-verdict-class = El modelo predice «{ $name }» ({ noun-amount }).
case-verdict-other = El modelo predice «{ $name }».
case-verdict-number = El modelo predice { $number }.
case-chance-is = La { noun-output } es de { $chance }.
case-chance-heading =
    { $bound ->
        [under] Menos del { $chance } de probabilidad de «{ $name }»
        [over] Más del { $chance } de probabilidad de «{ $name }»
       *[none] { $chance } de probabilidad de «{ $name }»
    }
case-number-heading = Predicción: { $number }
case-score-heading = Puntuación de «{ $name }»: { $number }
case-answer = «{ $name }» ({ noun-amount })
case-answer-other =
    { $task ->
        [score] «{ $name }» (puntuación de «{ $other }»: { $chance })
       *[class] «{ $name }» ({ $chance } de probabilidad de «{ $other }»)
    }
case-rule-ending =
    { $task ->
        [score]
            { $tie ->
                [true] «{ $name }» cuando su puntuación es de al menos { $limit }.
               *[false] «{ $name }» cuando su puntuación supera { $limit }.
            }
       *[class]
            { $tie ->
                [true] «{ $name }» cuando su probabilidad es de al menos el { $limit }.
               *[false] «{ $name }» cuando su probabilidad supera el { $limit }.
            }
    }
case-rule = Predice { case-rule-ending }
case-rule-alone = El modelo predice { case-rule-ending }
case-actual = Resultado real: { $outcome }
case-right = El modelo acertó
case-wrong = El modelo se equivocó
case-exact = El modelo acierta exactamente
case-too-high = El modelo se pasa en { $amount }
case-too-low = El modelo se queda corto en { $amount }
case-towards =
    { $task ->
        [number] Sube la predicción
       *[class] A favor de «{ $name }»
    }
case-away =
    { $task ->
        [number] Baja la predicción
       *[class] En contra de «{ $name }»
    }
case-subject = { $label }: { $value }
case-typical = habitual: { $value }
case-compared =
    { $n ->
        [0] { case-typical }
        [1] comparado con: { $value }
       *[other] habitual en los casos comparados: { $value }
    }
case-typical-same = el mismo valor
case-reason-effect =
    { $task ->
        [up] { $size } más
        [down] { $size } menos
       *[class] { $size } a favor de «{ $name }»
    }
case-reason =
    { $stands_in ->
        [true] { $subject } ({ case-reason-effect }, como valor de Shapley)
       *[false] { $subject } ({ case-reason-effect })
    }
case-no-reason = Ninguna { noun-part } cambia esta predicción por sí sola. Varias { noun-parts } pueden influir juntas.
case-empty-text = El texto está vacío.
case-list =
    { $list ->
        [misclassified] Mal clasificados
        [confidently-wrong] Errores con alta confianza
        [borderline] Casos límite
        [largest-errors] Mayores errores
       *[models-disagree] Los modelos discrepan
    }
case-list-largest = Son el { $share } de las predicciones con más error.
case-list-rule =
    { $list ->
        [borderline] Están a { $points } puntos o menos de otra respuesta.
       *[confidently-wrong] El modelo se equivocó, pese a una confianza de al menos el { $chance }.
    }
case-list-rule-of-scores =
    { $list ->
        [borderline] Sus dos puntuaciones más altas distan { $lead } o menos.
       *[confidently-wrong] El modelo se equivocó, pese a que la puntuación de su respuesta aventajaba a las demás en al menos { $lead }.
    }
case-list-rule-of-two =
    { $task ->
        [score]
            { $list ->
                [borderline] Su puntuación de «{ $name }» está cerca del umbral, entre { $low } y { $high }.
               *[confidently-wrong] Estos errores quedaron lejos del umbral: «{ $name }» ocurrió pese a una puntuación de { $low } o menos, o no ocurrió pese a { $high } o más.
            }
       *[class]
            { $list ->
                [borderline] Su probabilidad de «{ $name }» está cerca del umbral, entre { $low } y { $high }.
               *[confidently-wrong] Estos errores quedaron lejos del umbral: «{ $name }» ocurrió pese a una probabilidad de { $low } o menos, o no ocurrió pese a { $high } o más.
            }
    }
case-function = Función
case-output = { $model }, salida { $output }
