note-title = Qué permite predecir «{ $target }»
note-fitted-here = No se indicó ningún modelo, así que se entrenó uno para este informe. «Acerca de este informe» explica cómo.
note-forest = Bosque aleatorio
note-fit =
    { $task ->
        [number] No se indicó ningún modelo, así que se entrenó un bosque aleatorio de { $trees } árboles para predecir «{ $target }», como número, con { note-fit-data }.
       *[class] No se indicó ningún modelo, así que se entrenó un bosque aleatorio de { $trees } árboles para predecir «{ $target }», como una de las clases { $classes }, con { note-fit-data }.
    }
note-fit-data =
    { $columns ->
        [one] { $columns } columna y { note-rows } (semilla { $seed })
       *[other] { $columns } columnas y { note-rows } (semilla { $seed })
    }
note-rows =
    { $n ->
        [one] { $n } fila
       *[other] { $n } filas
    }
note-held-out = Las otras { note-rows }, una cuarta parte elegida al azar, no se usaron para entrenar. Son las que se explican.
note-origin =
    { $same ->
        [true] Los datos explicados ({ note-rows }) son los mismos con los que se entrenó, lo que lo favorece.
       *[false] Los datos explicados ({ note-rows }) proceden de otra tabla.
    }
note-sample = Se explica una muestra aleatoria de { $sample } de las { $n } filas.
note-no-value =
    { $n ->
        [one] { $n } fila de { $total } no tiene valor en «{ $target }»
       *[other] { $n } filas de { $total } no tienen valor en «{ $target }»
    }
note-unlabelled =
    { $kept ->
        [true] { note-no-value }. Esas filas se explican, pero no cuentan al evaluar el modelo.
       *[false] { note-no-value }. Esas filas no se usan.
    }
note-left-out =
    { $why ->
        [identifiers] Columnas omitidas por parecer identificadores o texto libre: { $names }.
        [constant] Columnas omitidas por parecer iguales en todas las filas: { $names }.
       *[asked] Columnas omitidas a petición: { $names }.
    }
note-swapped = { $model } solo acierta en { $share } de las { $n } filas comprobadas. ¿Están intercambiadas las clases, en los datos o en --class-labels?
note-stopped-early =
    { $used ->
        [best] El entrenamiento de { $file } se detuvo antes de tiempo. Se usan las primeras { $best } de sus { $total } rondas, como hace el estimador que lo guardó.
       *[all] El entrenamiento de { $file } se detuvo antes de tiempo. Se usan las { $total } rondas, como hace Booster.predict, aunque las primeras { $best } dieron mejor resultado.
    }
note-sklearn-version = El modelo se guardó con scikit-learn { $saved }, pero está instalada la versión { $installed }.
note-xgboost-version = El modelo se guardó con una versión de XGBoost distinta de la instalada.
note-version = { $file }: { $mismatch } Puede fallar o predecir de otro modo que antes.
