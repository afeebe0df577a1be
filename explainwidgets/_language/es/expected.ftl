expected-found =
    { $verdict ->
        [some] { expected-claim } Pero el { $share } de los casos probados va claramente en sentido contrario de { $first } a { $last }.
       *[against] { expected-claim } Pero de { $first } a { $last } pasa, en promedio, de { $start } a { $end }.
    }
expected-claim =
    { $way ->
       *[up] Un valor mayor de { $label } debería subir la { noun-output }.
        [down] Un valor mayor de { $label } debería bajar la { noun-output }.
    }
expected-also = El modelo también contradice lo esperado en { $labels }.
expected-agrees = Va en el sentido esperado en { $labels }.
expected-slight = Solo da pequeños pasos en sentido contrario en { $labels }.
expected-flat = En promedio, apenas responde a { $labels }.
expected-untried = Los datos de entrenamiento tienen muy pocos valores frecuentes para comprobar { $labels }.
expected-next = Examine esos casos en los datos de entrenamiento. Si los expertos tienen razón, vuelva a entrenar con una restricción de monotonía.
expected-reason = { $reason }. Esto contradice lo que esperan los expertos.
expected-case = En este caso, el efecto de { $labels } contradice en su mayor parte lo que esperan los expertos.
expected-way-heading = Efecto esperado
expected-step-heading = Mayor paso en sentido contrario
expected-way =
    { $way ->
       *[up] La sube
        [down] La baja
    }
expected-step =
    { $verdict ->
        [some] En el { $share } de los casos, de { $first } a { $last }
        [flat] Apenas hay efecto
        [agrees] Ninguno apreciable
       *[against] { $start } con { $first } y { $end } con { $last }
    }
expected-note = Cada variable recibió valores crecientes en { noun-n-cases }, sin cambiar lo demás. Los datos que faltan no tienen lugar en el orden.
