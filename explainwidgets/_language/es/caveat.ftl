caveat-random = El modelo responde distinto cada vez que se le pregunta por el mismo caso, así que parte de lo que se muestra es ruido aleatorio.
caveat-batched = La respuesta del modelo para un caso depende de los demás casos que recibe a la vez, así que lo que se muestra no es fiable.
caveat-novel = Ningún caso de entrenamiento tiene { $values }, así que el modelo tiene poco en que basarse.
caveat-novel-value =
    { $problem ->
        [below] un valor tan bajo de { $label }
        [above] un valor tan alto de { $label }
        [missing] un dato ausente en { $label }
       *[new] este valor de { $label }
    }
caveat-novel-more = los valores de este caso en otras { $n } variables
caveat-unread = El modelo solo lee las primeras { $read } de las { $total } { noun-parts } de este texto. El resto se explica como un solo pasaje.
caveat-passages = Este texto es largo, así que sus { $total } { noun-parts } se explican en { $passages } pasajes de hasta { $length } { noun-parts }.
caveat-no-averages = Se omiten las barras finas: este modelo es demasiado lento para calcularlas en { $seconds } segundos.
caveat-few-averages = Las barras finas se basan en { $n } casos de entrenamiento, los que dio tiempo a calcular en { $seconds } segundos.
caveat-sampled-values = Las variables con muchísimos valores se estiman con una muestra de esos valores.
caveat-samples-agree = Estos valores se estiman por muestreo, y todas las muestras coincidieron.
caveat-sampled = Estos valores se estiman por muestreo: cada uno puede desviarse en torno a { $margin }.
caveat-fit = Estos motivos son un ajuste simplificado, que recoge { $share } de la variación del modelo en torno a este caso.
caveat-poor-fit = Mal ajuste: estos motivos solo recogen { $share } de la variación del modelo en torno a este caso, así que no se fíe de ellos.
caveat-poor-fits =
    { $n ->
        [one] Mal ajuste: LIME no es fiable en este caso.
       *[other] Mal ajuste: LIME no es fiable en { $poor } de estos { $n } casos.
    }
caveat-slope =
    { $part ->
       *[feature] Cada cifra es una pendiente: el cambio por unidad de su variable, así que no se pueden comparar variables con unidades distintas.
        [word] { caveat-slope-of-text }
        [sentence] { caveat-slope-of-text }
        [region] Cada cifra es una pendiente: el cambio por unidad sumada a todos los píxeles de una zona.
    }
caveat-slope-of-text = Cada cifra es una pendiente: el cambio por unidad en la recta que va del relleno a la palabra, en la representación vectorial del modelo.
caveat-straight-line = Estas cifras prolongan en línea recta la pendiente del modelo en este caso. Son pequeñas donde la predicción se ha estabilizado, incluso para lo que la llevó hasta ahí.
caveat-rough = Estas cifras son aproximadas: su total se desvía en { $gap }. Con más pasos sería más exacto.
caveat-stand-in = Ninguna { noun-part } mueve mucho esta predicción por sí sola, así que estos motivos son valores de Shapley, calculados con pocos recursos. Reparten lo que las { noun-parts } hacen juntas.
