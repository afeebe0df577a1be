example-title =
    { $task ->
        [number] Casos de referencia
       *[class]
            { $actual ->
                [true] Casos de referencia de «{ $name }»
               *[false] Casos de referencia con la predicción «{ $name }»
            }
    }
example-role =
    { $role ->
       *[prototype] Típico
        [criticism] Excepción
    }
example-share = Representa
example-output =
    { $task ->
        [score] Puntuación de «{ $name }»
        [number] Predicción
       *[class] Probabilidad de «{ $name }»
    }
example-count = De un total de { noun-n-cases }.
example-sampled = De un total de { noun-n-cases }, de los que se eligieron { $most } al azar.
example-typical = Un caso típico representa a los que se parecen más a él que a los otros casos típicos.
example-exception = Una excepción representa a algunos de ellos, a los que describe mejor.
example-left-out = Sin mostrar: { noun-n-features }.
example-similar-title = Los casos de referencia más parecidos
example-this-case = Este caso
example-similarity = Similitud
example-similar-note = Los valores en negrita difieren de los de este caso. Todas las variables cuentan igual para la similitud.
