calibration-skipped = Hacen falta los resultados reales de al menos { $n } casos.
calibration-predicted-class = acertar el resultado
calibration-overall = En { noun-n-cases }, la probabilidad media de { $name } es de { $says }, y ocurrió en { $real } de ellos.
calibration-band = En un tramo de { noun-n-cases } con probabilidades parecidas, la probabilidad media es de { $says }, pero ocurrió en { $real } de ellos.
calibration-side = En { noun-n-cases } con la predicción «{ $decision }», la probabilidad media es de { $says }, pero ocurrió en { $real } de ellos.
calibration-verdict =
    { $status ->
        [warning] No cite las probabilidades ni fije un umbral solo con ellas: pida antes que se recalibren con casos nuevos.
        [info] Tramo por tramo, las probabilidades se desvían de media en { $gap }. Hay muy pocos casos para saber si es casualidad.
       *[passed] Tramo por tramo, las probabilidades solo se desvían de media en { $gap }.
    }
calibration-says = El modelo dice
calibration-happened = Ocurrió
calibration-interval = Contando con el azar
calibration-note = Con { noun-n-cases }, en tramos de probabilidades parecidas. No se muestran los tramos con menos de { $least } casos. El rango que cuenta con el azar es un intervalo del 95 %.
calibration-model = Este modelo
calibration-perfect = Perfecto
calibration-plot = Mejor cuanto más cerca de la diagonal
calibration-x = Probabilidad indicada de { $name }
calibration-y = Con qué frecuencia ocurrió
