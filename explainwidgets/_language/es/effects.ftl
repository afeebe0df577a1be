effects-curve = { $label } de { $first } a { $last }: { effects-subject } { $shape }.
effects-levels =
    { $n ->
        [one] { $label }, con el único valor probado: { effects-subject } { $shape }.
       *[other] { $label }, entre { $n } valores probados: { effects-subject } { $shape }.
    }
effects-subject =
    { $centred ->
        [true] respecto a su media, la { noun-output }
       *[false] en promedio, la { noun-output }
    }
effects-gap = Cuando no consta: { $output }.
effects-mixed = El promedio oculta que los casos responden de maneras distintas.
effects-still = apenas cambia ({ $band })
effects-ranking = es máxima con { $top } ({ $high }) y mínima con { $bottom } ({ $low })
effects-wavy = sube y baja, y es máxima en { $top } ({ $high }) y mínima en { $bottom } ({ $low })
effects-uneven = { $clause } (con altibajos)
effects-rough =
    { $then ->
        [true] luego varía ({ $band })
       *[false] varía ({ $band })
    }
effects-flat =
    { $then ->
        [true] luego se mantiene casi igual ({ $band })
       *[false] se mantiene casi igual ({ $band })
    }
effects-first =
    { $way ->
       *[rises] sube de { $start } a { $end }
        [soars] sube bruscamente de { $start } a { $end }
        [falls] baja de { $start } a { $end }
        [plunges] baja bruscamente de { $start } a { $end }
    }
effects-then =
    { $way ->
       *[rises] luego sube a { $end }
        [soars] luego sube bruscamente a { $end }
        [falls] luego baja a { $end }
        [plunges] luego baja bruscamente a { $end }
    }
effects-until =
    { $flat ->
        [true] { $clause } hasta { $at }
       *[false] { $clause } en { $at }
    }
effects-axis =
    { $centred ->
        [true] Cambio en la { noun-output }
       *[false] Promedio de la { noun-output }
    }
effects-cases = Casos
effects-key = Es la respuesta media del modelo si todos los casos tuvieran ese valor y lo demás no cambiara. Es menos segura donde hay pocos casos, y no muestra una causa.
effects-key-accumulated = Cada caso se mueve solo a los valores vecinos del suyo, y se suman los cambios en la respuesta del modelo. Es menos seguro donde hay pocos casos, y no muestra una causa.
effects-key-singles =
    { $shifted ->
        [true] Las líneas finas son { noun-n-cases }, uno por uno, desplazados a la altura del promedio.
       *[false] Las líneas finas son { noun-n-cases }, uno por uno.
    }
effects-key-sample = El promedio es sobre { $size } de los { $n } casos.
effects-others = Otras variables ({ $n })
effects-by-value = El efecto medio, valor por valor
effects-tracing = Trazando la variable
effects-shortened = Solo { $done } de las { $n } variables principales tienen curva, para no pasar de { $seconds } segundos.
