drift-skipped = Hacen falta al menos { $n } casos, y otros tantos en los datos de entrenamiento.
drift-passed = En estos { $n } casos, ninguna variable se ha desplazado claramente, ni en sus valores ni en la frecuencia con que falta el dato.
drift-found = Estos casos difieren de los datos de entrenamiento en { $labels }.
drift-combinations = Ninguna variable se ha desplazado mucho por sí sola, pero en conjunto difieren de los datos de entrenamiento.
drift-input =
    { $among ->
        [known] Cuando hay dato, el valor de { $label } es { $what } en { $cases } de estos casos, frente a { $reference } en los datos de entrenamiento.
       *[all] El valor de { $label } es { $what } en { $cases } de estos casos, frente a { $reference } en los datos de entrenamiento.
    }
drift-decisions = El modelo predice { $what } en { $cases } de estos casos, y en { $reference } de los datos de entrenamiento.
drift-next = Averigüe si han cambiado los casos o la forma de registrarlos. Después corrija los datos, o pruebe el modelo con resultados recientes antes de fiarse de él.
drift-fitted = Esa diferencia es más que casualidad, pero un modelo suele tratar de otro modo los casos con los que aprendió. Compare con otros casos que no haya visto.
drift-same-cases = La mayoría de estos casos forma parte de los datos de entrenamiento, así que esto dice poco de los nuevos.
drift-gaps = desconocido
drift-level = «{ $level }»
drift-rare = poco frecuente
drift-end =
    { $scale ->
        [date]
            { $end ->
                [low] más bien temprano
               *[high] más bien tardío
            }
       *[number]
            { $end ->
                [low] más bien bajo
               *[high] más bien alto
            }
    }
drift-class = «{ $name }»
drift-prediction =
    { $end ->
        [low] un valor bajo
       *[high] un valor alto
    }
drift-what = Valor
drift-reference = En los datos de entrenamiento
drift-cases = En estos casos
drift-note = Las mayores diferencias. Las proporciones de valores se calculan entre los casos que tienen dato. Bajo y alto quedan a uno y otro lado del punto en que más difieren los dos conjuntos.
