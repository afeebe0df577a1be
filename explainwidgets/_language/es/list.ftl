list-ready-made = Listas predefinidas
list-filters = Filtrar los casos
list-search-hint =
    { $kind ->
        [table] Un ID o un valor no numérico
        [text] Un ID o cualquier palabra
        [mixed] Un ID o cualquier palabra
       *[other] Un ID
    }
list-any = Cualquiera
list-choose = Elegir…
list-main-reason = Motivo principal
list-counted = { $label } ({ $n })
list-in-use = Filtros activos
list-uses = Contiene { $word }
list-no-case = (ningún caso)
list-remove = Quitar el filtro { $filter }
list-clear = Borrar los filtros
list-table = Tabla de casos
list-found = { $found } de { noun-n-cases }
list-none-found = Ningún caso coincide
list-page = Página { $page } de { $n }
list-text = Texto
list-image = Imagen
list-prediction = Predicción
list-confidence =
    { $task ->
        [score] Puntuación
       *[class] Confianza
    }
list-chance-of =
    { $task ->
        [score] Puntuación de «{ $name }»
       *[class] Probabilidad de «{ $name }»
    }
list-error = Error
list-reasons =
    { $binary ->
        [true] { list-reasons-of }, con su efecto en «{ $name }»
       *[false] { list-reasons-of } de la predicción
    }
list-reasons-of =
    { $models ->
        [1] Motivos principales
       *[other] Motivos principales ({ $model })
    }
list-unknown = desconocido
list-wrong = el modelo falla
list-no-reason = Ninguno por sí solo
list-stand-in = { $effect }, como valor de Shapley
list-download = Descargar como CSV
list-preparing = Preparando… { $percent } %
list-file = casos
list-chance =
    { $task ->
        [score] Puntuación de { $name }
       *[class] Probabilidad de { $name }
    }
list-reason =
    { $binary ->
        [true] Motivo { $number } (efecto en «{ $name }»)
       *[false] Motivo { $number }
    }
