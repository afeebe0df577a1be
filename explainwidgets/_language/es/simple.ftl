simple-skipped = Hacen falta al menos { $n } casos de los que aprender y otros tantos más, en los que las respuestas del modelo difieran con suficiente frecuencia.
simple-agreement =
    { $task ->
        [number] En { $n } casos no vistos antes, con { simple-n-rules } se explica el { $rules } de la variación de las predicciones del modelo, y con una suma ponderada de las variables, el { $linear }.
       *[class] De { $n } casos no vistos antes, con { simple-n-rules } se decide el { $rules } igual que el modelo, y con una suma ponderada de las variables, el { $linear }. Dar siempre su decisión más frecuente coincidiría en el { $guess }.
    }
simple-n-rules =
    { $n_rules ->
        [one] una regla
       *[other] { $n_rules } reglas
    }
simple-scores =
    { $task ->
        [number] En cercanía a los resultados (R²), el modelo obtiene { $score }; las reglas, { $rules }, y la suma, { $linear }.
       *[class] Al distinguir los resultados (ROC AUC), el modelo obtiene { $score }; las reglas, { $rules }, y la suma, { $linear }.
    }
simple-verdict =
    { $verdict ->
        [as-good] Así que con { simple-model } el resultado sería casi igual de bueno, y más fácil de comprobar.
        [worse] Así que ambos modelos sencillos serían claramente peores.
        [unsure] Con tan pocos casos, la ventaja del modelo sobre { simple-model } podría ser casualidad.
        [close] Así que con { simple-model } las respuestas serían casi las mismas. Solo los resultados reales muestran cuánto costaría.
       *[far] Así que ningún modelo sencillo da casi las mismas respuestas.
    }
simple-model =
    { $model ->
       *[rules] las reglas
        [linear] la suma ponderada
    }
simple-rule = Regla
simple-answer = Su respuesta
simple-fit =
    { $task ->
        [number] El modelo difiere, en promedio, en
       *[class] El modelo coincide en
    }
simple-or-missing = { $condition } (o no tiene dato)
simple-every-case = Todos los casos
simple-note = A cada caso le corresponde exactamente una regla. Las reglas imitan las respuestas del modelo; no describen cómo funciona.
