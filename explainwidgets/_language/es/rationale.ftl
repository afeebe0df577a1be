rationale-found = Solo con «{ $extract }» se obtiene { rationale-output }.
rationale-empty = No hace falta ninguna { noun-part }: un texto sin ninguna da { rationale-output }.
rationale-output =
    { $task ->
        [score] «{ $name }» (puntuación { $own }, { rationale-whole })
        [number] { $own } ({ rationale-whole })
       *[class] «{ $name }» ({ $own }, { rationale-whole })
    }
rationale-whole =
    { $same ->
        [true] igual que con el texto completo
       *[false] frente a { $original } con el texto completo
    }
rationale-stopped = La búsqueda se detuvo en { noun-n-parts }; puede que basten menos.
rationale-own-heading = La justificación del propio modelo:
rationale-own =
    { $n ->
        [one] «{ $extract }». El texto no tiene más palabras.
       *[other] «{ $extract }». Eligió { $kept } de las { $n } palabras y no decidió con nada más. Las demás solo influyen a través de esa elección.
    }
rationale-later-heading = Hallado a posteriori:
