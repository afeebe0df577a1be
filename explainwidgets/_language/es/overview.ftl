overview-score =
    { $task ->
        [number] se desvía de media en { $score }
       *[class] acierta en { $score } de los casos
    }
overview-standing =
    { $better ->
       *[true] { overview-score }
        [false] { overview-score } (no mejor que dar siempre la misma respuesta)
    }
overview-headline = El modelo { overview-standing } y se basa sobre todo en { $features }.
overview-headline-score = El modelo { overview-standing }.
overview-headline-features = El modelo se basa sobre todo en { $features }.
overview-headline-reliance = Se basa sobre todo en { $features }.
overview-headline-scale = Las predicciones y los resultados parecen estar en escalas distintas.
overview-a-number = un número
overview-one-class = una de { $n } clases
overview-target = { $target } ({ $classes })
overview-source =
    { $kind ->
        [text] un texto
        [image] una imagen
       *[table]
            { $n ->
                [0] las variables de un caso
               *[other] { noun-n-features }
            }
    }
overview-predicts =
    { $models ->
        [1] El modelo predice { $what } a partir de { overview-source }.
       *[other] Cada uno de los { $models } modelos predice { $what } a partir de { overview-source }.
    }
overview-covers =
    { $known ->
        [0] Este informe abarca { noun-n-cases }. No se indicaron los resultados reales, así que no puede decir con qué frecuencia acierta una predicción.
       *[other] Este informe abarca { noun-n-cases }, { $known } de ellos con resultado conocido.
    }
overview-covers-known = Este informe abarca { noun-n-cases }, con sus resultados reales.
overview-disagreement =
    { $task ->
        [number] Donde más difieren los modelos es en { $cases } ({ $share }).
       *[class] Los modelos discrepan en { $cases } ({ $share }).
    }
overview-performance =
    { $models ->
        [1] Cuánto acierta
       *[other] Cuánto aciertan
    }
overview-predictions = Predicciones
overview-predicted = Predicción «{ $name }»
overview-share = { $share } de los casos
overview-right = Aciertos
overview-error = Error medio
overview-against = frente a { $naive } si se diera siempre la misma respuesta
overview-average = Predicción media
overview-span = de { $low } a { $high }
overview-over = en { noun-n-cases }
overview-flags =
    { $n ->
        [0] Así no señala ninguno de los casos con resultado conocido.
       *[other] Así señala { noun-n-cases } con resultado conocido, { $share } de ellos con razón.
    }
overview-cut-off-choice = El umbral es una elección. Uno más bajo detecta más y da más falsas alarmas; uno más alto hace lo contrario.
overview-cut-offs = Qué pasaría con otros umbrales
overview-cut-off =
    { $role ->
        [own] { $cut_off } (en uso)
        [cheapest] { $cut_off } (el más barato)
       *[other] { $cut_off }
    }
overview-more = Más métricas y otros umbrales
overview-more-scores = Más métricas
overview-mistake = Su error más frecuente es tomar «{ $actual }» por «{ $predicted }» ({ noun-n-cases }).
overview-off-by =
    { $better ->
       *[true] El modelo se desvía de media en { $own }. Responder siempre { $median }, la mediana de los resultados, se desviaría en { $naive }.
        [false] El modelo se desvía de media en { $own }. Responder siempre { $median }, la mediana de los resultados, se desviaría en { $naive }, así que el modelo no lo mejora.
    }
overview-spread = La mitad de sus predicciones queda a { $half } o menos del resultado, y nueve de cada diez a { $most } o menos.
overview-commonest = Lo que más predice
overview-errors = Cuánto se desvían las predicciones
overview-too-low = Por debajo: { $range }
overview-within = A { $limit } o menos
overview-too-high = Por encima: { $range }
overview-mistakes = Los errores más frecuentes
overview-matrix = { $model }: predicciones frente a resultados
overview-matrix-hint = Elija un número de la tabla para ver esos casos.
overview-matrix-cell = { $n }: en realidad { $actual }, predicción { $predicted }
overview-drivers =
    { $models ->
        [1] En qué se basa
       *[other] En qué se basan
    }
overview-all-rare = Ninguna { noun-part } con efecto es lo bastante frecuente para nombrarla aquí.
overview-no-effect = Ninguna { noun-part } cambia por sí sola la { noun-output } en ninguno de estos casos.
overview-leading = La { noun-output } depende sobre todo de { $features }.
overview-leading-share = Suman { $share } del efecto de las { noun-n-features }.
overview-idle =
    { $measured ->
       *[true] Sin efecto en ninguno de estos casos: { $features }.
        [false] Fuera del ajuste en todos estos casos: { $features }.
    }
overview-trend =
    { $way ->
        [up] Los valores más altos suelen subir la { noun-output }.
       *[down] Los valores más altos suelen bajar la { noun-output }.
    }
overview-raises = De media, «{ $high }» la sube en { $rise }.
overview-lowers = De media, «{ $low }» la baja en { $fall }.
overview-raises-lowers = De media, «{ $high }» la sube en { $rise } y «{ $low }» la baja en { $fall }.
overview-leading-columns = Aparte del texto, la { noun-output } depende sobre todo de { $features }.
overview-raised-by = Lo que más sube la { noun-output }: { $words }.
overview-lowered-by = Lo que más baja la { noun-output }: { $words }.
overview-caption =
    { $part ->
        [feature] Cuanto más larga la barra, más pesa la variable. Cada lado es su efecto en ese sentido, promediado sobre todos los casos: puede empujar unos hacia un lado y otros hacia el otro.
       *[other] Cuanto más larga la barra, más pesa la { noun-part }. Cada lado es su efecto en ese sentido, promediado sobre sus apariciones: puede empujar unas veces hacia un lado y otras hacia el otro.
    }
overview-charts = Gráficos y opciones
overview-with-values = Mostrar los valores de cada variable
overview-beeswarm = Cada caso como un punto
overview-beeswarm-hint = Elija un punto para abrir su caso.
overview-agreement = ¿Coinciden los métodos?
overview-feature = Variable por variable
overview-feature-absent = Este modelo no tiene esa variable.
overview-feature-hidden = Los valores de esta variable no están en el informe.
overview-feature-bars = Cada barra fina es el efecto medio en los casos con ese valor.
overview-feature-hint = Elija una fila para ver esos casos.
overview-feature-rare = Se omiten los valores que permitirían distinguir a menos de { noun-n-cases }.
overview-value-tables = Las variables principales, valor por valor
overview-average-effect =
    { $unit ->
        [points] Efecto medio, en puntos
        [bits] Efecto medio, en bits
       *[none] Efecto medio
    }
overview-orange = naranjas
overview-blue = azules
overview-colours =
    { $task ->
        [number] Las zonas { $orange } suben la predicción y las { $blue } la bajan.
       *[class] Las zonas { $orange } apoyan la clase predicha y las { $blue } van en contra.
    }
overview-gallery = Cada imagen tiene su propia escala de color. Los ejemplos van de mayor a menor confianza.
overview-no-images = En qué se basa un modelo de imágenes solo se ve en las propias imágenes, y este informe no contiene ninguna.
