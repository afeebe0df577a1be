faithfulness-skipped = Hacen falta al menos { $n } casos con dos o más { faithfulness-parts }.
faithfulness-failed = Con { $methods }, ocultar las { faithfulness-parts } principales no mueve la predicción claramente más que ocultar otras al azar. No transmita esos motivos: pruebe otro método.
faithfulness-passed = Ocultar las { faithfulness-parts } principales mueve la predicción más que ocultar otras al azar: de media, { $leads }.
faithfulness-lead =
    { $n ->
        [1] { $lead } más
       *[other] { $lead } más con { $method }
    }
faithfulness-parts = { noun-parts }
faithfulness-deletion = Ventaja al ocultar
faithfulness-insertion = Ventaja al restaurar
faithfulness-better = Mejor que el azar
faithfulness-verdict =
    { $passed ->
        [true] sí
       *[false] no claramente
    }
faithfulness-note = Con { noun-n-cases }. La ventaja es la distancia media entre la curva de un método y la de un orden al azar.
faithfulness-random = Orden al azar
faithfulness-plot =
    { $curve ->
       *[deletion] Al ocultar: mejor cuanto más bajo
        [insertion] Al restaurar: mejor cuanto más alto
    }
faithfulness-x =
    { $curve ->
       *[deletion] Proporción de { faithfulness-parts } ocultas
        [insertion] Proporción de { faithfulness-parts } restauradas
    }
faithfulness-y =
    { $task ->
        [score] Puntuación del resultado predicho
        [number] Distancia a la media
       *[class] Probabilidad del resultado predicho
    }
