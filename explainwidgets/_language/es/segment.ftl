segment-title = Dónde funciona peor
segment-condition =
    { $test ->
        [at-most] { $label } es como máximo { $value }
        [over] { $label } es más de { $value }
        [until] { $label } no es posterior a { $value }
        [after] { $label } es posterior a { $value }
        [is-not] { $label } no es { $value }
        [missing] { $label } no tiene dato
        [known] { $label } tiene dato
       *[is] { $label } es { $value }
    }
segment-where = Cuando { $conditions }
segment-worse = Punto débil { $number }: cuando { $conditions }
segment-list = Punto débil { $number }
segment-rule =
    { $kind ->
        [missed] { $conditions }, y el modelo no predice «{ $name }»
        [false-alarm] { $conditions }, y el modelo predice «{ $name }»
       *[all] { $conditions }
    }
segment-errors =
    { $kind ->
        [missed] De los { $n } casos así que no señala, { $error } son «{ $name }» y se le escapan, frente a { $elsewhere } de los demás que no señala.
        [false-alarm] De los { $n } casos así que señala como «{ $name }», { $error } son falsas alarmas, frente a { $elsewhere } de los demás que señala.
        [number] En estos { $n } casos se desvía { $error } de media, frente a { $elsewhere } en los demás.
       *[all] Se equivoca en { $error } de estos { $n } casos, frente a { $elsewhere } de los demás.
    }
segment-next = Haga que una persona revise estos casos, o dé al modelo más información.
segment-only = Solo casos en los que { $rule }.
segment-too-few = Para buscar puntos débiles hacen falta al menos { $least } casos con resultado, y hay { $n }.
segment-confirmed = El modelo funciona claramente peor en algunos tipos de caso. Cada uno se encontró en una parte de los { $n } casos y se confirmó en el resto.
segment-none = En estos { $n } casos, ninguna regla sencilla distingue unos en los que el modelo funcione claramente peor.
