about-title = Acerca de este informe
about-guide = Cómo leerlo
about-model = Modelo
about-pipeline = { $model }, tras { $steps }
about-reference = Datos de referencia
about-explained = Se explican
about-none-shown = { noun-n-cases }, sin mostrar ninguno
about-features = Variables
about-hidden = Valores ocultos
about-classes = Clases explicadas
about-likeliest =
    { $task ->
        [score] en cada caso, las { $kept } de mayor puntuación de { $n } y la real
       *[class] en cada caso, las { $kept } más probables de { $n } y la real
    }
about-what-if = Respuestas a «¿Y si…?»
about-not-kept = no se guardan
about-threshold = Umbral
about-shortened = Interrumpido
about-few-stand-ins = Se usan valores de Shapley en { $done } de los { $n } casos que no tendrían otro motivo, los que dio tiempo a calcular en { $seconds } segundos.
about-few-pairs = Se buscaron pares en { $done } de los { $n } casos que los necesitan, los que dio tiempo en { $seconds } segundos.
about-few-rationales = Se hallaron extractos breves para los primeros { $done } de { $n } textos, los que dio tiempo en { $seconds } segundos.
about-left-out = Omitido
about-no-model = Este informe se creó a partir de explicaciones guardadas, sin el modelo. Por eso no muestra respuestas para otros valores, efectos de pares, extractos breves ni comprobaciones.
about-inputs = Ajustes de entrada
about-given = (indicado)
about-method =
    { $route ->
       *[model] { $settings }, llamando al modelo
        [trees] { $settings }, leyendo los árboles del modelo
    }
about-language = Idioma
about-translated = Los textos integrados los tradujo del inglés un modelo de lenguaje.
about-seed = Semilla aleatoria
about-versions = Versiones
