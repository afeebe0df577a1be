check-title =
    { $check ->
        [faithfulness] ¿Mueven la predicción los motivos principales más que unos al azar?
        [stability] ¿Se mantienen los motivos principales de un caso al calcularlos de nuevo?
        [sanity] ¿Obtiene otros motivos un modelo que no ha aprendido nada?
        [calibration] ¿Ocurren las cosas con la frecuencia que indican las probabilidades del modelo?
        [dominance] ¿Lo decide casi todo una sola variable?
        [importance] ¿Depende el éxito del modelo de una variable que quizá revele la respuesta?
        [expected] ¿Mueve cada variable la respuesta en el sentido que esperan los expertos?
        [simple] ¿Bastaría un modelo sencillo?
        [identifiers] ¿Usa el modelo un número que solo identifica un caso?
        [related] ¿Hay dos variables muy relacionadas?
        [drift] ¿Se han desplazado las variables o las respuestas del modelo respecto a los datos de entrenamiento?
        [range] ¿Hay algún valor fuera del rango de los datos de entrenamiento?
        [groups] ¿Difieren las respuestas o los errores según { $subject }?
        [gaps] ¿Qué variables explican la diferencia según { $subject }?
       *[proxies] ¿Permiten otras variables deducir { $subject }?
    }
check-topic =
    { $check ->
        [faithfulness] motivos no mejores que el azar
        [stability] motivos inestables
        [sanity] motivos que ignoran lo aprendido
        [calibration] probabilidades desajustadas
        [dominance] una variable que lo decide casi todo
        [importance] una probable fuga de información
        [expected] un efecto contrario a lo esperado
        [identifiers] identificadores usados como variables
        [related] variables relacionadas
        [drift] un desplazamiento respecto a los datos de entrenamiento
        [range] valores fuera de rango
        [groups] diferencias según { $subject }
       *[proxies] sustitutos de { $subject }
    }
check-count = { $n }
check-status =
    { $status ->
        [warning] Conviene revisarlo
        [passed] Superada
        [info] A título informativo
       *[skipped] Sin comprobar
    }
check-tally-item =
    { $status ->
        [warning] { $n } por revisar ({ $topics })
        [passed]
            { $n ->
                [one] { $n } superada
               *[other] { $n } superadas
            }
        [info] { $n } a título informativo
       *[skipped] { $n } sin comprobar
    }
check-tally = Comprobaciones: { $tally }.
check-evidence = Pruebas
check-chart = Gráfico de las cifras siguientes
check-withheld = Este hallazgo se omite porque mostraría valores que aquí están ocultos.
check-seen-cases = La mayoría de estos casos está en los datos de entrenamiento, lo que favorece al modelo: compruébelo otra vez con casos nuevos.
check-method = Método
check-feature = Variable
check-cases = Casos
check-influence = Parte del efecto total
