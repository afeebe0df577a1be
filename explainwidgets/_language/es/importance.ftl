importance-skipped =
    { $task ->
        [number] Hacen falta los resultados reales de al menos { $n } casos, y deben ser distintos.
       *[class] Hacen falta los resultados reales de al menos { $n } casos, con { $each } o más de cada uno de dos resultados distintos.
    }
importance-score =
    { $task ->
        [number] El modelo obtiene { $score } en cercanía a los resultados (R²); dar siempre la media obtiene { $guess }, y el máximo es 1.
       *[class] El modelo obtiene { $score } al distinguir los resultados (ROC AUC); lanzar una moneda obtiene { $guess }, y el máximo es 1.
    }
importance-found =
    { $verdict ->
        [leak] Sin { $labels } obtiene { $without }, y ninguna otra variable se acerca a esa pérdida. { importance-next }
        [unsure] Sin { $labels } obtiene { $without }, pero con tan pocos casos esa pérdida podría ser casualidad. Compruébelo con más.
        [weak] Sin { $labels } obtiene { $without }, así que depende mucho de eso. Una fuga suele dar una puntuación más alta.
        [useless] Eso no es claramente mejor que adivinar, así que poco se perdería sin una variable.
       *[passed] Pierde más sin { $labels }, y entonces obtiene { $without }. Esa pérdida es demasiado pequeña, o demasiado parecida a la de otra variable, para sugerir una fuga.
    }
importance-next =
    { $n ->
        [one] Averigüe si { $labels } se conoce antes que el resultado. Si no, revela la respuesta: vuelva a entrenar el modelo sin esa variable.
       *[other] Averigüe si estas variables relacionadas se conocen antes que el resultado. Si no, revelan la respuesta: vuelva a entrenar el modelo sin ellas.
    }
importance-without = Puntuación sin ella
importance-shuffled = Puntuación con ella barajada
importance-note = Las variables principales, con { noun-n-cases }; las muy relacionadas cuentan como una. «Sin ella» impide que este modelo distinga los casos por esa variable; un modelo entrenado de nuevo podría puntuar distinto. «Barajada» da a cada caso el valor de otro.
