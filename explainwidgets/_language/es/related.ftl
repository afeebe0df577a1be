related-skipped = Hacen falta al menos { $n } casos en los datos de entrenamiento.
related-scope = Solo se comprobaron los pares con alguna de las { $n } variables más influyentes.
related-passed = No hay dos variables muy relacionadas en los datos de entrenamiento.
related-found =
    { $same ->
        [true] En los datos de entrenamiento, de las variables { $first } y { $second }, una se deduce de la otra.
       *[false] En los datos de entrenamiento, las variables { $first } y { $second } están muy relacionadas.
    } { $credit ->
        [none] Ninguna tiene efecto por sí sola, aunque juntas pueden influir.
        [taken] { $first } se lleva casi todo su efecto, y puede representar a ambas.
       *[shared] Ambas tienen efecto, así que ninguna debe leerse por separado.
    }
related-count = En total hay { $n } pares muy relacionados.
related-next = Si aparecen juntas entre los motivos de un caso, cuéntelas como un solo motivo.
related-other = Relacionada con
related-strength = Fuerza
related-shares = Sus partes del efecto total
related-groups = { $first }; { $last }
related-note = La fuerza va de 0 a 1, y se considera alta a partir de { $limit }. Grupos sugeridos: { $groups }.
