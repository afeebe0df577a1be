range-passed = Todos los valores están dentro del rango de los datos de entrenamiento.
range-found =
    { $outside ->
        [one] { $outside } de { noun-n-cases } tiene un valor fuera del rango de los datos de entrenamiento, donde el modelo tiene poco en que basarse.
       *[other] { $outside } de { noun-n-cases } tienen un valor fuera del rango de los datos de entrenamiento, donde el modelo tiene poco en que basarse.
    }
range-frequent = En { $labels }, ocurre más a menudo de lo que explica el azar.
range-far = En { $labels }, al menos un valor queda muy lejos.
range-next = Revise si esos valores son errores, y no se fíe solo del modelo en esos casos.
range-usual = Es lo habitual con datos nuevos.
range-kind = Problema
range-limit = Límite en los datos de entrenamiento
range-problem =
    { $problem ->
        [below] por debajo del mínimo
        [above] por encima del máximo
        [new] un valor nunca visto
       *[missing] falta, lo que nunca ocurrió
    }
range-note = Los { $shown } más frecuentes de { $n } problemas.
