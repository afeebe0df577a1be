widget-tab =
    { $tab ->
       *[case] Este caso
        [what-if] ¿Y si…?
        [contrast] Contraste
        [similar] Casos parecidos
        [model] El modelo
        [performance] Rendimiento
        [compare] Comparar modelos
        [methods] Comparar métodos
        [feedback] Correcciones
        [checks] Comprobaciones
    }
widget-case = Caso { $id }
widget-save = Guardar informe
widget-more-tabs = Más pestañas
widget-save-hint = Escribir un archivo HTML que funciona sin conexión
widget-download = Descargarlo
widget-previous = Caso anterior
widget-next = Caso siguiente
widget-position = Posición entre estos casos
widget-total = de { noun-n-cases }
widget-search-hint =
    { $kind ->
        [text] Buscar en ID y textos
        [mixed] Buscar en ID y textos
       *[other] Buscar por ID
    }
widget-show = Mostrar
widget-list =
    { $list ->
       *[all] todos los casos
        [misclassified] mal clasificados
        [confidently-wrong] errores con alta confianza
        [borderline] casos límite
        [largest-errors] mayores errores
        [models-disagree] los modelos discrepan
    }
widget-any = todos
widget-filters = Filtros
widget-filters-hint = Filtrar por clase o por el valor de una variable
widget-clear = Borrar filtros
widget-none-found = Ningún caso coincide con la búsqueda y los filtros.
widget-outside = Este caso queda fuera de la búsqueda y los filtros.
widget-options-hint = Cuántas barras y en qué escala
widget-threshold =
    { $unit ->
        [points] Ocultar barras menores de (puntos)
        [bits] Ocultar barras menores de (bits)
       *[none] Ocultar barras menores de
    }
widget-stopped = Detenido.
widget-saved = Guardado: { $path }
widget-working = { $doing }…
widget-progress = { $doing }: { $done } de { $n }
widget-explaining-one = Explicando este caso
widget-explaining = Explicando los casos
widget-explaining-all = Explicando todos los casos para el informe
widget-predicting = Prediciendo todos los casos
widget-scoring = Evaluando el modelo
widget-averaging = Promediando los casos de entrenamiento
widget-finding-pairs = Probando pares de variables
widget-finding-rationale = Buscando un extracto
widget-finding-changes = Buscando cambios
widget-finding-similar = Buscando casos parecidos
widget-finding-typical = Buscando casos típicos
widget-checking = Ejecutando las comprobaciones
widget-rationale = Buscar un extracto que baste por sí solo
widget-pairs = Probar pares de variables
widget-typical = Mostrar casos de referencia típicos y excepciones
widget-edit-table = Cambie un valor y el modelo responderá de nuevo.
widget-edit-text = Edite el texto y el modelo responderá mientras escribe.
widget-edit-image = Haga clic en zonas de la copia coloreada para ocultarlas y el modelo responderá de nuevo.
widget-text = Texto de prueba
widget-other-field = Cambiar también
widget-choose-field = elija una variable
widget-bad-duration = «{ $value }» no es una duración. Escríbala así: { $example }.
widget-reset-hint = Restaurar los valores propios del caso
widget-before = Caso { $id }, sin cambios
widget-after = Con sus cambios
widget-stays = La { noun-output } se mantiene en { $old }.
widget-stays-near = La { noun-output } se mantiene cerca de { $old } ({ $effect }).
widget-moves = La { noun-output } pasa de { $old } a { $new }.
widget-changes-hint = Buscar cambios
widget-search-changes = Buscar cambios pequeños
widget-fixed = Mantener fijas
widget-goal = Objetivo
widget-level = La predicción que se quiere alcanzar
widget-at-least = al menos
widget-at-most = como máximo
widget-other-class = cualquier otra clase
widget-apply = Probarlo
widget-add-name =
    { $noun ->
       *[feature] añadir una variable
        [column] añadir una columna
    }
widget-remove-name = Quitar { $name }
widget-unknown-name =
    { $noun ->
       *[feature] Ninguna variable se llama «{ $name }».
        [column] Ninguna columna se llama «{ $name }».
    }
widget-guess-name = ¿Quiso decir «{ $name }»?
widget-correct-name = Corrija el nombre o vacíe el campo para continuar.
widget-effect-of = Efecto de
widget-effect-shown = mostrado
widget-by-value = { $label }, por valor
widget-sample =
    { $finished ->
       *[true] Es una muestra aleatoria de { $size } de los { $n } casos.
        [false] Por ahora es una muestra aleatoria de { $size } de los { $n } casos.
    }
widget-use-all = Usarlos todos
widget-click-dot = Haga clic en un punto para abrir su caso.
widget-click-feature = Haga clic en una variable para ver su efecto.
widget-click-value = Haga clic en un valor para ver los casos que lo tienen.
widget-click-part = Haga clic en una { noun-part } para ver los casos que la tienen.
widget-colours =
    { $task ->
        [number] Junto a cada imagen, las zonas { $orange } suben la predicción y las { $blue } la bajan.
       *[class] Junto a cada imagen, las zonas { $orange } apoyan la clase predicha y las { $blue } van en contra.
    }
widget-orange = naranjas
widget-blue = azules
widget-click-image = Haga clic en una imagen para abrirla.
widget-tile = Caso { $id }: { $answer }
widget-step = Recorrerlos uno a uno
widget-disagreement =
    { $task ->
        [number] Donde más difieren los modelos es en { $count } de { noun-n-cases }.
       *[class] Los modelos discrepan en { $count } de { noun-n-cases }.
    }
widget-inapplicable = Este método o esta medida no se le puede aplicar.
widget-all-cases = En todos estos casos
widget-overall = En muchos casos
widget-over = En { $n } casos
widget-tick-methods = Marque dos o más métodos para ver en qué coinciden.
widget-compare-overall = Compararlos en muchos casos
widget-checks = Las comprobaciones examinan si los motivos son los verdaderos, si son estables y si el modelo puede tomarse al pie de la letra. Llaman al modelo muchas veces, así que solo se ejecutan cuando usted lo pide.
widget-sensitive = Comparar grupos por
widget-sanity = Comparar también con una copia que no ha aprendido nada
widget-run-checks = Ejecutar las comprobaciones
widget-field-unit = { $label } ({ $unit })
