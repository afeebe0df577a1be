sanity-copy =
    { $copy ->
        [given] el modelo indicado para comparar
        [weights] una copia del modelo con pesos aleatorios
       *[shuffled] una copia del modelo entrenada con resultados barajados
    }
sanity-copy-capital =
    { $copy ->
        [given] El modelo indicado para comparar
        [weights] Una copia del modelo con pesos aleatorios
       *[shuffled] Una copia del modelo entrenada con resultados barajados
    }
sanity-failed = Con { $methods }, { sanity-copy } obtiene casi los mismos motivos. Reflejan los datos o el diseño del modelo, no lo que aprendió. No los transmita: pruebe otro método y revise cómo se entrenó el modelo.
sanity-same-parts = { sanity-copy-capital } obtiene otros motivos. Pero con { $methods } destacan casi las mismas { sanity-parts }, así que fíese de su sentido, y no de cuáles se resaltan.
sanity-passed = { sanity-copy-capital } obtiene otros motivos, como debe ser.
sanity-parts = { noun-parts }
sanity-similarity = Similitud de los efectos
sanity-sizes = Similitud de sus tamaños
sanity-agreement = Coincidencia
sanity-note = Con { noun-n-cases }. Una similitud de 1 significa el mismo orden, y 0 ninguna relación. Aquí, mejor cuanto más baja.
