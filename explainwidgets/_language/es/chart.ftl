chart-towards =
    { $task ->
        [number] la sube
        [predicted] a favor de la clase predicha
       *[class] a favor de «{ $name }»
    }
chart-away =
    { $task ->
        [number] la baja
        [predicted] en contra de la clase predicha
       *[class] en contra de «{ $name }»
    }
chart-axis =
    { $task ->
        [score] Efecto en la puntuación
        [number] Efecto en la predicción
       *[class]
            { $scale ->
                [weight_of_evidence] Peso de la evidencia, en bits
                [information] Información, en bits
                [margin] Puntuación bruta
               *[probability] Efecto en puntos porcentuales
            }
    }
chart-shared-axis = Parte de un total de { $total } puntos
chart-legend-end = { $amount }, { $direction }
chart-others = { $n } más
chart-others-each =
    { $n ->
        [one] { $n } más,
       *[other] { $n } más, cada una
    }
chart-others-under = { chart-others-each } por debajo de { $limit }
chart-others-under-both-ways = { chart-others-under }, sumando ambos sentidos
chart-others-zero = { chart-others-each } { $meaning }
chart-thin-bars = Barras finas: el efecto medio en cada sentido en los casos de entrenamiento con el mismo valor.
chart-whiskers = Líneas oscuras: intervalos del 95 % de los valores estimados.
chart-empty-text = (texto vacío)
chart-this-case = Este caso
chart-path-axis =
    { $scale ->
        [score] Puntuación de «{ $name }»
        [probability] Probabilidad de «{ $name }»; pasos en puntos
        [margin]
            { $task ->
                [number] Puntuación bruta
               *[class] Puntuación bruta de «{ $name }»
            }
       *[prediction] Predicción
    }
chart-start =
    { $start ->
        [average] Media de { noun-n-cases }
        [row] Punto de partida
       *[empty] Sin { noun-parts }
    }
chart-start-short =
    { $start ->
        [average] Media
       *[other] { chart-start }
    }
chart-pairs = { noun-parts-capital } que influyen juntas
chart-pair =
    { $task ->
        [number]
            { $side ->
               *[towards] { $first } y { $second } en conjunto: { $effect }, lo que sube la predicción.
                [away] { $first } y { $second } en conjunto: { $effect }, lo que baja la predicción.
            }
       *[class]
            { $side ->
               *[towards] { $first } y { $second } en conjunto: { $effect }, a favor de «{ $name }».
                [away] { $first } y { $second } en conjunto: { $effect }, en contra de «{ $name }».
            }
    }
chart-no-pairs = No hay dos { noun-parts } que influyan más juntas que por separado.
chart-all-pairs = Se probaron todos los pares.
chart-some-pairs = Una búsqueda eligió { $tried } de los { $total } pares para probarlos, así que puede faltar alguno.
chart-pushes = Qué mueve la { noun-output }
chart-pushes-key = El efecto medio en cada sentido, en { noun-n-cases }.
chart-pushes-row = { $label }: { $up } y { $down } { $unit } de media, en { $count }
chart-uses =
    { $n ->
        [one] { $n } aparición
       *[other] { $n } apariciones
    }
chart-words-key =
    { $n ->
        [one] El efecto medio de cada aparición de una { noun-part }, en { $n } texto.
       *[other] El efecto medio de cada aparición de una { noun-part }, en { $n } textos.
    }
chart-rare-words = Se omiten las { noun-parts } que aparecen en menos de { $n } textos.
chart-importance = Qué pesa más en la { noun-output }
chart-importance-key = El efecto medio, en cualquier sentido, en { noun-n-cases }.
chart-importance-row = { $label }: { $size } { $unit } de media
chart-beeswarm = Cómo mueve cada variable la { noun-output }
chart-low = valor bajo
chart-high = valor alto
chart-weaker-features =
    { $n ->
        [one] No se muestra { $n } variable más débil.
       *[other] No se muestran { $n } variables más débiles.
    }
chart-dots = Un punto por caso, para { noun-n-cases }.
chart-sampled-dots = Un punto por caso, para { $n } casos elegidos al azar entre { $total }.
chart-dependence = Cómo mueve { $label } la { noun-output }
chart-colour = Color: { $label }
chart-colour-found = Color: { $label }, la variable con la que más varía este efecto
chart-agreement = En qué coinciden los métodos
chart-agreement-key = Cada barra es una parte de todo lo que atribuye su método.
chart-weaker =
    { $n ->
        [one] Hay { $n } más, de menor efecto.
       *[other] Hay otras { $n }, de menor efecto.
    }
chart-agreed =
    { $n ->
        [2] Ambos métodos incluyen { $names } entre sus tres motivos principales.
       *[other] Todos los métodos incluyen { $names } entre sus tres motivos principales.
    }
chart-none-agreed = Los métodos no comparten ningún motivo principal.
chart-disputed = Discrepan sobre el sentido de { $names }.
chart-gallery = En qué zonas se basa el modelo
chart-own-scales = Cada imagen tiene su propia escala de color: compare dónde está el color, no su intensidad.
chart-group = { $title } ({ noun-n-cases })
chart-group-ranked = De mayor a menor predicción
chart-group-predicted = Predicción: «{ $name }»
chart-group-right = Predicción: «{ $name }», correcta
chart-group-wrong = Predicción: «{ $name }», pero en realidad «{ $actual }»
chart-smaller-groups = Sin mostrar: { noun-n-cases } de grupos más pequeños.
chart-with-unit = { $title } ({ $unit })
