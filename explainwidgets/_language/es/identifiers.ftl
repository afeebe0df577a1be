identifiers-found =
    { $n ->
        [one] { $features } parece un identificador: ningún valor se repite en los datos de entrenamiento. Aun así, supone el { $share } de los efectos.
       *[other] { $features } parecen identificadores: ningún valor se repite en los datos de entrenamiento. Aun así, suponen el { $share } de los efectos.
    }
identifiers-next = Un número así no es un motivo real. Si no significa nada más, vuelva a entrenar el modelo sin él.
