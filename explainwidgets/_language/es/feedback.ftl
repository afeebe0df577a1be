feedback-note-everywhere = Ignorar { $label } en todos los casos.
feedback-note-case = Ignorar { $label } en el caso { $id }.
feedback-note-outcome = El resultado correcto del caso { $id } es { $outcome }.
feedback-no-id = (sin identificador)
feedback-none = Todavía no hay notas.
feedback-reason = Este motivo es erróneo
feedback-wrong-here = En este caso
feedback-wrong-everywhere = En todos
feedback-outcome = El resultado correcto es
feedback-set-outcome = Anotar
feedback-click =
    { $kind ->
        [image] Haga clic en una zona de la copia coloreada para elegirla. La elegida aparece en negro.
       *[other] Haga clic en una palabra para elegirla.
    }
feedback-not-learnt = Ningún texto de entrenamiento contiene { $label }, así que no hay nada que desaprender. Aún puede marcarlo para este caso.
feedback-needs-outcome = No se conoce el resultado de este caso. Anote el correcto o se enseñará la respuesta del propio modelo.
feedback-notes = Notas
feedback-hint = Marque un motivo que el modelo no deba usar, o dé a un caso su resultado correcto. Después, una copia del modelo puede aprender de sus notas.
feedback-undo = Deshacer
feedback-earlier =
    { $n ->
        [one] { $n } nota anterior
       *[other] { $n } notas anteriores
    }
feedback-save = Guardar notas
feedback-retrain = Reentrenar una copia
feedback-needs-training = Para reentrenar aquí, dé al widget los resultados de entrenamiento:
feedback-cannot-refit = Este modelo no se puede copiar y entrenar aquí. Tome los datos de entrenamiento con sus notas incorporadas y entrene con ellos:
feedback-retraining = Reentrenando una copia
feedback-comparing = Comparando el modelo anterior con el nuevo
feedback-retrained = Reentrenado: { $name }
feedback-title = { $name }, antes y después de sus notas
feedback-stale = Las notas han cambiado desde entonces. Reentrene para tenerlo en cuenta.
feedback-in-report =
    { $n ->
        [one] Se usó { $n } caso para reentrenar un modelo. Su resultado se omite para que no cuente en ninguna medida.
       *[other] Hay { $n } casos que se usaron para reentrenar un modelo, o que son iguales a uno de ellos. Sus resultados se omiten para que no cuenten en ninguna medida.
    }
feedback-question =
    { $topic ->
       *[reliance] ¿Ha desaparecido la dependencia marcada?
        [mistakes] ¿Se han corregido los errores marcados?
        [score] ¿Qué ha pasado con el rendimiento?
        [others] ¿Qué más ha cambiado?
    }
feedback-subject = { $label }:
feedback-verdict =
    { $verdict ->
        [gone]
            { $alone ->
               *[true] La dependencia ha desaparecido.
                [false] Solo ha desaparecido la dependencia directa.
            }
        [weaker] La dependencia es mucho menor, pero no ha desaparecido.
        [slight] Ninguno de los dos modelos depende mucho de ello.
       *[remains] La dependencia persiste.
    }
feedback-output =
    { $task ->
        [score] la puntuación
        [number] la predicción
       *[class] la probabilidad
    }
feedback-sizes =
    { $scope ->
       *[cases] En { noun-n-cases }, movía { feedback-output } { $before } de media, y ahora { $after }.
        [training] No aparece en ninguno de estos casos. En { noun-n-cases } de entrenamiento, movía { feedback-output } { $before } de media, y ahora { $after }.
        [marked] En { noun-n-cases } con esta nota, movía { feedback-output } { $before } de media, y ahora { $after }.
    }
feedback-at-most = El máximo es ahora de { $most }.
feedback-only-marked = No se midió en otros casos. Si nunca es un motivo, márquelo en todos.
feedback-proxy =
    { $how ->
       *[moved] La dependencia ha pasado a { $label }, que lo acompaña en los datos de entrenamiento: movía { feedback-output } { $before }, y ahora { $after }.
        [grown] El nuevo modelo se apoya más en { $label }, que lo acompaña en los datos de entrenamiento: movía { feedback-output } { $before }, y ahora { $after }.
        [kept] El modelo sigue dependiendo de { $label }, que lo acompaña en los datos de entrenamiento: movía { feedback-output } { $before }, y ahora { $after }.
    }
feedback-no-proxy = No se encontró ninguna entrada que por sí sola ocupe su lugar.
feedback-mended =
    { $wrong ->
        [0] En { noun-n-cases } con nota, el modelo anterior ya acertaba.
       *[other]
            { $n ->
                [one]
                    { $mended ->
                        [0] El modelo anterior fallaba en el caso que marcó, y el nuevo sigue fallando.
                       *[other] El modelo anterior fallaba en el caso que marcó, y el nuevo acierta.
                    }
               *[other] El modelo anterior fallaba en { $wrong } de los { $n } casos que marcó. El nuevo corrige { $mended } de { $wrong }.
            }
    }
feedback-broken = El nuevo falla en { noun-n-cases } con nota en que el anterior acertaba.
feedback-noted-errors = En { noun-n-cases } con nota, el modelo anterior se desviaba { $before } de media, y el nuevo se desvía { $after }.
feedback-assumed =
    { $also ->
        [true] Además marcó { noun-n-cases } sin resultado, donde se enseñó la respuesta del modelo anterior.
       *[false] Para { noun-n-cases } no se dio ningún resultado, así que se enseñó la respuesta del modelo anterior.
    }
feedback-before = Antes
feedback-after = Después
feedback-trend =
    { $trend ->
        [better]
            { $task ->
                [number] Los errores del nuevo modelo son claramente menores.
               *[class] El nuevo modelo comete claramente menos errores.
            }
        [worse]
            { $task ->
                [number] Los errores del nuevo modelo son claramente mayores.
               *[class] El nuevo modelo comete claramente más errores.
            }
        [same] En ningún caso es uno mejor que el otro.
       *[unclear] La diferencia global podría deberse al azar.
    }
feedback-flattered = Si lo que marcó era un motivo real, ese es el precio. Si era un defecto que estos casos comparten, el rendimiento anterior era demasiado bueno para ser cierto.
feedback-pulled = Un caso marcado puede arrastrar mucho al modelo, sobre todo si su resultado es inusual.
feedback-less-data = Se reentrenó con los datos de referencia, { noun-n-cases }. Si el modelo anterior tuvo más, esa puede ser la causa.
feedback-cut-offs = Los dos deciden con umbrales distintos: el anterior con { $before } y el nuevo con { $after }.
feedback-left-out =
    { $n ->
        [0] Ninguno de estos casos se usó como corrección.
        [one] Aquí no cuenta { $n } caso, porque se usó como corrección.
       *[other] Aquí no cuentan { $n } casos, porque se usaron como corrección o son iguales a uno que se usó.
    }
feedback-unscored = No se puede medir el rendimiento: fuera de las correcciones, ningún caso tiene un resultado conocido.
feedback-changed = La decisión cambió en { $count } de { noun-n-cases } sin corrección.
feedback-changed-how = De error a acierto: { $won }; de acierto a error: { $lost }.
feedback-moved = En { noun-n-cases } sin corrección, la predicción se movió { $mean } de media, y { $most } como máximo.
