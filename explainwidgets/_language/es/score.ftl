score-title = Rendimiento
score-counts =
    { $actual ->
        [0] Ninguno de estos casos fue «{ $name }». El modelo señala por error { $alarms } de { $others }.
       *[other]
            { $others ->
                [0] El modelo detecta { $caught } de { $actual } casos de «{ $name }». No hay otros.
               *[other] El modelo detecta { $caught } de { $actual } casos de «{ $name }» y señala por error { $alarms } de los otros { $others }.
            }
    }
score-classes = El modelo acierta en { $right } de { noun-n-cases } ({ $own }). Responder siempre el resultado más frecuente daría { $naive } de aciertos.
score-number = En { noun-n-cases }, el modelo se desvía de media en { $own }. Responder siempre la mediana de los resultados se desviaría en { $naive }.
score-other-scale = Las predicciones suben con los resultados, pero parecen estar en otra escala: la mediana de las predicciones es { $predicted } y la de los resultados, { $actual }. Si el modelo predice un logaritmo, o en otra unidad, convierta uno de los dos antes de juzgarlo.
score-r2 =
    { $beats ->
        [true] Explica { $share } de las diferencias entre los resultados de los casos.
       *[false] No explica nada de las diferencias entre los resultados de los casos: su media serviría igual.
    }
score-ranking =
    { $task ->
        [score]
            { $verdict ->
                [better] Ante un caso de «{ $name }» y otro que no lo es, da mayor puntuación al primero { $share } de las veces; una moneda lograría el 50 %.
                [worse] Ante un caso de «{ $name }» y otro que no lo es, da mayor puntuación al primero solo { $share } de las veces, peor que una moneda. Compruebe que las clases no estén intercambiadas.
               *[unclear] Ante un caso de «{ $name }» y otro que no lo es, da mayor puntuación al primero { $share } de las veces, lo que en estos casos no es claramente mejor que una moneda.
            }
       *[class]
            { $verdict ->
                [better] Ante un caso de «{ $name }» y otro que no lo es, da mayor probabilidad al primero { $share } de las veces; una moneda lograría el 50 %.
                [worse] Ante un caso de «{ $name }» y otro que no lo es, da mayor probabilidad al primero solo { $share } de las veces, peor que una moneda. Compruebe que las clases no estén intercambiadas.
               *[unclear] Ante un caso de «{ $name }» y otro que no lo es, da mayor probabilidad al primero { $share } de las veces, lo que en estos casos no es claramente mejor que una moneda.
            }
    }
score-flags-nothing = Con este umbral no señala ningún caso. Pruebe uno más bajo.
score-training = La mayoría de estos casos se le dieron al modelo para aprender, así que cabe esperar que lo haga peor con casos nuevos.
score-count = { $n }
score-caught = Detectados
score-caught-note = de { $n } casos de «{ $name }»
score-missed = No detectados
score-missed-note = «{ $name }», pero sin señalar
score-false-alarms = Falsas alarmas
score-false-alarms-note = señalados, pero «{ $name }»
score-cleared = Bien descartados
score-cleared-note = de { $n } casos de «{ $name }»
score-total-cost = Coste de los errores
score-total-cost-note = a { $missed } por caso no detectado y { $alarm } por falsa alarma
score-cost = Si un caso no detectado cuesta { $missed } y una falsa alarma { $alarm }, estos errores cuestan { $total }.
score-cheapest = El umbral más barato para estos casos es { $cut_off }: { $missed } sin detectar y { $alarms } con falsa alarma, con un coste de { $total }.
score-cheapest-already = Ningún otro umbral sería más barato para estos casos.
score-flatters = Un umbral elegido con estos casos parece mejor de lo que es: cuente con que cueste más con casos nuevos.
score-cut-off-control =
    { $task ->
        [score] Umbral de puntuación
       *[class] Umbral (%)
    }
score-missed-control = Coste de un caso no detectado
score-false-alarm-control = Coste de una falsa alarma
score-use-cheapest = Usar el umbral más barato
score-costs = Lo que cuestan los errores
score-bad-cut-off =
    { $task ->
        [score] Indique una puntuación como umbral.
       *[class] Un umbral está entre 0 y 100.
    }
score-stepped = Este informe no contiene casos, así que el umbral se mueve en pasos de al menos { noun-n-cases }, y el más barato es el más barato de esos pasos.
score-ask-costs = Indique cuánto cuesta cada tipo de error para ver el total y el umbral más barato.
score-ahead =
    { $by ->
        [cost] { $first } es el mejor: sus errores cuestan { $best }, frente a { $next } de { $second }.
        [ranking] { $first } es el que mejor distingue las clases: ordena bien { $best } de los pares de casos, frente a { $next } de { $second }.
       *[error] { $first } es el mejor: su error típico (media cuadrática) es { $best }, frente a { $next } de { $second }.
    }
score-level =
    { $by ->
        [cost] Ni { $first } ni { $second } va claramente por delante: sus errores cuestan { $best } y { $next }.
        [ranking] Ni { $first } ni { $second } va claramente por delante: ordenan bien { $best } y { $next } de los pares de casos.
       *[error] Ni { $first } ni { $second } va claramente por delante: sus errores típicos (media cuadrática) son { $best } y { $next }.
    }
score-unranked = No se pueden ordenar los modelos, porque todos estos casos tienen el mismo resultado.
score-details = Todas las métricas
score-curves = Curvas
score-measure-heading = Métrica
score-value-heading = Valor
score-range-heading = Rango probable a largo plazo
score-measure =
    { $measure ->
        [roc_auc] Pares de casos bien ordenados (ROC AUC)
        [average_precision] Precisión media
        [accuracy] Aciertos (exactitud)
        [recall] Proporción detectada (sensibilidad)
        [precision] Proporción de señalados con razón (precisión)
        [f1] Sensibilidad y precisión juntas (F1)
        [brier] Error cuadrático de las probabilidades (puntuación de Brier)
        [r2] Proporción de las diferencias explicada (R²)
        [mae] Error medio (MAE)
        [rmse] Raíz del error cuadrático medio (RMSE)
       *[bias] Media de predicción menos resultado
    }
score-note = Con { noun-n-cases }. Cada rango es un intervalo del 95 %.
score-note-cut-off = Exactitud, sensibilidad, precisión y F1 corresponden a un umbral del { $cut_off }.
score-note-classes =
    { $task ->
        [score] Salvo la exactitud, cada métrica es la media de las clases.
       *[class] Salvo la exactitud y la puntuación de Brier, cada métrica es la media de las clases.
    }
score-none = –
score-each-class = Cada clase
score-class-heading = Clase
score-cases-heading = Casos
score-caught-heading = Detectados
score-right-heading = Aciertos al predecirla
score-more-classes = Clases menos frecuentes sin mostrar: { $n }.
score-chart-label = Gráfico: { $title }
score-roc = Detecciones y falsas alarmas (ROC)
score-roc-x = Proporción de los demás que se señala
score-caught-axis = Proporción de «{ $name }» detectada
score-precision = Cuántas veces acierta al señalar
score-precision-y = Señalados con razón (precisión)
score-gains =
    { $task ->
        [score] Las mayores puntuaciones primero (ganancia)
       *[class] Los más probables primero (ganancia)
    }
score-gains-x = Proporción de casos revisados
score-calibration = Probabilidad indicada y realidad
score-calibration-x = Probabilidad indicada de «{ $name }»
score-calibration-y = Con qué frecuencia ocurrió
score-scatter = Predicción frente a resultado
score-predicted-axis = Predicción
score-actual-axis = Resultado real
score-actual-mean-axis = Resultado medio, por grupos de casos
score-errors = Errores según el valor predicho
score-errors-y = Error medio
score-key-curves =
    { $task ->
        [score] La línea discontinua es el azar, y lo bueno es estar muy por encima. Un círculo marca el umbral de { $cut_off }.
       *[class] En las probabilidades indicadas, lo bueno es estar cerca de la línea discontinua. En los demás gráficos esa línea es el azar, y lo bueno es estar muy por encima. Un círculo marca el umbral del { $cut_off }.
    }
score-key-number = Una predicción perfecta cae en la diagonal discontinua. La línea discontinua horizontal es el error medio.
score-key-sampled = Los puntos son { $n } casos elegidos al azar.
