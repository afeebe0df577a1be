groups-skipped = Hacen falta dos grupos de al menos { $n } casos.
groups-differ = Lo que da el modelo difiere según { $label }.
groups-alike = Ninguna diferencia según { $label } va más allá del azar, aunque con más casos podría aparecer alguna.
groups-gap = { $measure }: { $high } para «{ $first }», frente a { $low } para «{ $second }».
groups-gap-and-outcomes = { $measure }: { $high } para «{ $first }», frente a { $low } para «{ $second }» (resultados reales: { $actual }).
groups-caveat = Estas cifras no bastan para decir si el modelo es justo.
groups-next = Pida a alguien que conozca la decisión que juzgue si la diferencia está justificada.
groups-measure =
    { $measure ->
        [prediction] Predicción media
        [actual] Resultado medio
        [error] Predicción menos resultado
        [absolute_error] Tamaño del error
       *[prediction_rate] Predicción «{ $name }»
        [actual_rate] En realidad «{ $name }»
        [error_rate] Predicciones erróneas
        [false_positive_rate] Falsas alarmas
        [false_negative_rate] «{ $name }» sin detectar
    }
groups-too-few = muy pocos
groups-cell = { $value } ({ $hits } de { $n })
groups-note-errors = Los no detectados se cuentan entre los casos que tuvieron ese resultado, y las falsas alarmas entre los demás.
groups-left-out =
    { $n ->
        [one] No se muestra { $n } grupo más pequeño.
       *[other] No se muestran { $n } grupos más pequeños.
    }
