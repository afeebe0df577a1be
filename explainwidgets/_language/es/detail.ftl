detail-back = Volver a la lista
detail-place = { $place } de { $n }
detail-namesakes = { $n } casos tienen este ID.
detail-see-namesakes = Verlos todos
detail-target = Lo que se predice: { $target }
detail-chance =
    { $task ->
        [score] puntuación de «{ $name }»: { $chance }
       *[class] { $chance } de probabilidad de «{ $name }»
    }
detail-threshold = umbral { $limit }
detail-try-threshold = Probar otro umbral
detail-own-rule =
    { $task ->
        [score]
            { $tie ->
                [true] Predice «{ $name }» cuando su puntuación es de al menos { $limit } (elección suya; el informe usa { $original }).
               *[false] Predice «{ $name }» cuando su puntuación supera { $limit } (elección suya; el informe usa { $original }).
            }
       *[class]
            { $tie ->
                [true] Predice «{ $name }» cuando su probabilidad es de al menos el { $limit } (elección suya; el informe usa el { $original }).
               *[false] Predice «{ $name }» cuando su probabilidad supera el { $limit } (elección suya; el informe usa el { $original }).
            }
    }
detail-likeliest =
    { $task ->
        [score] Predice la clase con mayor puntuación de las { $n }.
       *[class] Predice la más probable de las { $n } clases.
    }
detail-average = Como referencia, en este informe la { noun-output } es de { $average } de media.
detail-why = Por qué
detail-full-chart = Gráfico completo y opciones
detail-key =
    { $sum ->
        [compares] Cada barra muestra cuánto sube o baja un dato la { noun-output }, en comparación con lo que darían de media los valores de otros casos en su lugar. Los efectos se solapan, así que su suma no tiene por qué cuadrar.
        [overlaps] Cada barra muestra cuánto más alta o más baja es la { noun-output } que si el modelo no conociera { detail-fact }. Estos efectos se solapan, así que su suma no tiene por qué cuadrar.
        [adds] Cada barra es la parte que aporta { detail-fact } a la diferencia entre un punto de partida y esta { noun-output }.
       *[other] Cuanto más larga la barra, más mueve { detail-fact } la { noun-output }.
    }
detail-fact =
    { $part ->
        [feature] ese dato
       *[other] esa { noun-part }
    }
detail-key-points = Los puntos son puntos porcentuales.
detail-in-short = En resumen:
detail-of-total = { $number } de { $total }
detail-nothing = Nada destacable.
detail-others-lack =
    { $side ->
        [up] El mero hecho de indicarlo sube la { noun-output }.
       *[down] El mero hecho de indicarlo baja la { noun-output }.
    }
detail-minor = Importante en general, pero menos en este caso: { $features }.
detail-weak-reasons = Ninguna { noun-part } mueve mucho esta predicción por sí sola.
detail-what-if = Probar otros cambios
detail-each-alone = Bastaría cualquiera de estas opciones:
detail-no-flip = De los cambios verosímiles que se probaron, de uno en uno, ninguno da otra predicción.
detail-value-control = Si hubiera sido
detail-part-control = Sin
detail-had-value = Si { $feature } hubiera sido { $value } en lugar de { $own }
detail-had-none = Sin dato en { $feature }
detail-without = Sin { $part }
detail-answer =
    { $task ->
        [score] { $condition }: puntuación de «{ $name }» de { $answer }
        [number] { $condition }: { $answer }
       *[class] { $condition }: probabilidad de «{ $name }» de { $answer }
    }
detail-same-answer = { detail-answer }, como ahora.
detail-other-answer = { detail-answer } en lugar de { $now }.
detail-flips = El modelo predeciría «{ $name }».
detail-too-close = Queda demasiado cerca del umbral para saber qué predeciría el modelo.
detail-about =
    { $side ->
        [over] algo más de { $chance }
        [under] algo menos de { $chance }
       *[unknown] cerca de { $chance }
    }
detail-rare = raro con este valor de { $feature }
detail-clash = El modelo apenas ha visto eso junto con el valor de { $feature } de este caso, así que su respuesta es dudosa.
detail-not-asked = A este modelo no se le preguntó por eso.
detail-output =
    { $task ->
        [score] Puntuación de «{ $name }»
        [number] Predicción
       *[class] Probabilidad de «{ $name }»
    }
detail-this-case = este caso
detail-becomes = pasa a «{ $name }»
detail-keeps-threshold = Esta parte mantiene el umbral del informe.
detail-values = Todos sus valores
detail-printed-values = Estos son los { $n } más importantes. El informe los tiene todos.
