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
